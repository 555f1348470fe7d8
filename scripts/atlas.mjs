// Draws assets/atlas.png and src/view/sprites.h from the silhouettes in assets/sprites/.
//
// The atlas is a column of square cells, one for each SVG file in order of name. A cell holds the
// signed distance to its silhouette's edge, from which the shader takes both outline and slope.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { LAUNCH_OPTIONS } from './chromium.js';

// In texels. The shaders get what they need of these through src/view/sprites.h.
const CELL = 36;
const ARTWORK = 30;
const REACH_OUTSIDE = 2.25;
const REACH_INSIDE = 6;
const LEVELS_PER_TEXEL = 8;
const OVERSAMPLING = 16;

const ROOT = join(import.meta.dirname, '..');
const SOURCES = join(ROOT, 'assets/sprites');

/**
 * Runs in the browser.
 * @param {{ svg: string, cell: number, artwork: number }} job
 * @returns {Promise<string>} a 1 for each covered pixel and a 0 for each other, row by row
 */
async function rasterise({ svg, cell, artwork }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(cell, cell).getContext('2d')
  );
  context.drawImage(image, (cell - artwork) / 2, (cell - artwork) / 2, artwork, artwork);
  const { data } = context.getImageData(0, 0, cell, cell);
  return Array.from({ length: cell * cell }, (_, i) => data[i * 4 + 3] >> 7).join('');
}

/** @param {string} covered */
function distanceField(covered) {
  const size = CELL * OVERSAMPLING;
  /** @type {[number, number][]} */
  const edge = [];
  for (let i = 0; i < size * (size - 1); i++) {
    const [x, y] = [i % size, Math.floor(i / size)];
    if (covered[i] !== covered[i + 1]) edge.push([x + 1, y + 0.5]);
    if (covered[i] !== covered[i + size]) edge.push([x + 0.5, y + 1]);
  }
  return Uint8Array.from({ length: CELL * CELL }, (_, i) => {
    const x = ((i % CELL) + 0.5) * OVERSAMPLING;
    const y = (Math.floor(i / CELL) + 0.5) * OVERSAMPLING;
    const nearest = edge.reduce(
      (least, p) => Math.min(least, (p[0] - x) ** 2 + (p[1] - y) ** 2),
      Infinity,
    );
    const depth = (Math.sqrt(nearest) / OVERSAMPLING) * (covered[y * size + x] === '1' ? 1 : -1);
    const clamped = Math.max(-REACH_OUTSIDE, Math.min(depth, REACH_INSIDE));
    return Math.round((clamped + REACH_OUTSIDE) * LEVELS_PER_TEXEL);
  });
}

/**
 * The smallest PNG that any one filter gives.
 * @param {Buffer} data
 */
function encode(data) {
  const image = Object.assign(new PNG({ width: CELL, height: data.length / CELL }), { data });
  return [0, 1, 2, 3, 4]
    .map((filterType) =>
      PNG.sync.write(image, {
        colorType: 0,
        inputColorType: 0,
        inputHasAlpha: false,
        deflateStrategy: 0,
        filterType,
      }),
    )
    .reduce((best, png) => (png.length < best.length ? png : best));
}

/** @param {number} value */
const float = (value) => `${value.toFixed(4)}F`;

/** @param {string[]} files */
function header(files) {
  const names = files.map((file) => `    SPRITE_${basename(file, '.svg').toUpperCase()},\n`);
  return `// The cells of assets/atlas.png. \`make atlas\` writes this file from assets/sprites/.
// clang-format off
#pragma once

// For the shaders, which read a cell from 0 to 1 each way, and a texel from 0 to 1.
#define SPRITE_TEXEL ${float(0.8 / CELL)} // The step over which a slope is measured.
#define SPRITE_HALF_SPAN ${float(ARTWORK / CELL / 2)} // Of the artwork.
#define SPRITE_EDGE ${float((REACH_OUTSIDE * LEVELS_PER_TEXEL) / 255)} // The texel on its outline.
#define SPRITE_SLOPE_SCALE ${float(255 / LEVELS_PER_TEXEL / 1.6)} // Makes a slope a unit vector.
#define SPRITE_DISTANCE_SCALE ${float(255 / LEVELS_PER_TEXEL / (ARTWORK / 2))} // To half spans.

#ifndef GLSL
typedef enum {
    SPRITE_NONE,
${names.join('')}    SPRITE_COUNT,
} Sprite;
#endif
`;
}

const files = readdirSync(SOURCES)
  .filter((file) => file.endsWith('.svg'))
  .sort();
const browser = await chromium.launch(LAUNCH_OPTIONS);
const page = await browser.newPage();
const cells = [];
for (const file of files) {
  const svg = readFileSync(join(SOURCES, file), 'utf8');
  const job = { svg, cell: CELL * OVERSAMPLING, artwork: ARTWORK * OVERSAMPLING };
  cells.push(distanceField(await page.evaluate(rasterise, job)));
}
await browser.close();

const png = encode(Buffer.concat(cells));
writeFileSync(join(ROOT, 'assets/atlas.png'), png);
writeFileSync(join(ROOT, 'src/view/sprites.h'), header(files));
console.log(`assets/atlas.png: ${files.length} sprites, ${png.length} bytes`);
