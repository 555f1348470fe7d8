// Redraws web/static/icon.png from icon.svg, for iOS, which takes no SVG for the home screen.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { LAUNCH_OPTIONS } from './chromium.js';

const SIZE = 192;

const browser = await chromium.launch(LAUNCH_OPTIONS);
const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
await page.setContent(`<body style="margin:0">${readFileSync('web/static/icon.svg')}`);
const picture = PNG.sync.read(await page.screenshot());
await browser.close();

// Flat colours pack best unfiltered.
const packed = PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 });
writeFileSync('web/static/icon.png', packed);
