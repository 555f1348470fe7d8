// Redraws the PNG icons of web/static/ from icon.svg, for launchers that take no SVG. Its mark keeps
// within the middle four fifths, so the same picture serves as the maskable one.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { LAUNCH_OPTIONS } from './chromium.js';

const SIZES = { icon: 192, 'icon-512': 512 };

const browser = await chromium.launch(LAUNCH_OPTIONS);
for (const [name, size] of Object.entries(SIZES)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${readFileSync('web/static/icon.svg')}`);
  const picture = PNG.sync.read(await page.screenshot());
  // Flat colours pack best unfiltered.
  const packed = PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 });
  writeFileSync(`web/static/${name}.png`, packed);
}
await browser.close();
