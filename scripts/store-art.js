// Photographs the built game for a store page: node scripts/store-art.js WEB_DIR OUT_DIR
// The cover is the title over the Labyrinth, and the screenshots are the autopilot in mid-play.
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from './chromium.js';
import { listen, sendFile } from './static-files.js';

const COVER = { width: 630, height: 500 };
const SHOTS = [
  { world: 'labyrinth', seed: 'brass', ticks: 300 },
  { world: 'well', seed: 'brass', ticks: 240 },
  { world: 'vault', seed: 'brass', ticks: 240 },
  { world: 'cavern', seed: 'brass', ticks: 360 },
];
const COVER_STYLE = `#title nav, #notices { display: none }
  #title { background: linear-gradient(#070a0df0 25%, transparent 55%) }
  #title header { position: fixed; inset: 6px 0 auto; margin: auto; width: 420px }`;

const [webDirectory, outDirectory] = process.argv.slice(2);
const server = createServer((request, response) => sendFile(webDirectory, request, response));
const origin = `http://127.0.0.1:${await listen(server.unref())}`;
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** @typedef {import('playwright-core').Page} Page */

/**
 * @param {string} name
 * @param {{world: string, seed: string}} course
 * @param {import('playwright-core').BrowserContextOptions} device
 * @param {(page: Page) => Promise<unknown>} pose
 */
async function photograph(name, { world, seed }, device, pose) {
  const page = await browser.newPage({ ...ANDROID_PHONE, ...device });
  page.setDefaultTimeout(120_000);
  await page.goto(`${origin}/?world=${world}&seed=${seed}&difficulty=2`);
  await page.waitForFunction('plumb.state().seed');
  await pose(page);
  const file = path.join(outDirectory, `${name}.png`);
  await page.screenshot({ path: file });
  await page.close();
  console.log(file);
}

try {
  mkdirSync(outDirectory, { recursive: true });
  await photograph('cover', SHOTS[0], { viewport: COVER }, async (page) => {
    await page.addStyleTag({ content: COVER_STYLE });
    await page
      .locator('#tagline')
      .evaluate((line) => (line.textContent = 'An endless labyrinth, played by tilt'));
  });
  for (const shot of SHOTS) {
    await photograph(shot.world, shot, { deviceScaleFactor: 2 }, async (page) => {
      await page.click('#watch');
      await page.waitForFunction(`plumb.state().tick >= ${shot.ticks}`);
    });
  }
} finally {
  await browser.close();
}
