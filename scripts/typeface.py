#!/usr/bin/env python3
"""Cuts Vollkorn down into web/typeface/: typeface.py [FOLDER OF THE ORIGINALS]

It needs Debian's fonttools, python3-brotli and fonts-vollkorn, or the like.
"""
import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN = "20-7E,A0-FF,11E-11F,130-131,152-153,15E-15F,178"
CYRILLIC = "401,410-44F,451"
MARKS = "2013-2014,2018-201A,201C-201E,2026,202F,2212"

# A smaller em makes it as large as the faces that stand in for it while it loads.
EM = 930
# These put capitals in the middle of a line, and so of a button.
ASCENT, DESCENT = 976, 300


def line_up_figures(font: TTFont) -> None:
    """Makes the usual figures those of one height and width, so that a running clock holds still."""
    for table in font["cmap"].tables:
        for digit in map(ord, string.digits):
            table.cmap[digit] = table.cmap[digit].split(".")[0] + ".tf"


def cut(original: Path, result: Path) -> None:
    font = TTFont(original, recalcTimestamp=False)
    line_up_figures(font)
    font["head"].unitsPerEm = EM
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = ASCENT
    font["hhea"].descent = font["OS/2"].sTypoDescender = -DESCENT
    font["OS/2"].usWinDescent = DESCENT
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(f"{LATIN},{CYRILLIC},{MARKS}"))
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(result)


originals = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts/truetype/vollkorn")
folder = Path(__file__).parent.parent / "web/typeface"
for style in ("Regular", "SemiBold", "Italic"):
    cut(originals / f"Vollkorn-{style}.ttf", folder / f"vollkorn-{style.lower()}.woff2")
