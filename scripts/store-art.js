// Photographs the built game for a store page: node scripts/store-art.js WEB_DIR OUT_DIR
// Each picture is the autopilot at a chosen tick. docs/publishing.md lists them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from './chromium.js';
import { listen, sendFile } from './static-files.js';
import { stopAt } from './stop-at.js';

const COVER_STYLE = `#hud, #title nav, #title header p, #notices { display: none }
  #title { display: block; background: linear-gradient(#070a0df0 18%, transparent 46%) }
  #title header { position: fixed; inset: 0 0 auto; margin: auto; width: 400px }
  #bob { animation: none }`;
const PHONE = { deviceScaleFactor: 2 };
const ROOMS = 'world=labyrinth&seed=brass&difficulty=2';

const COVERS = [
  { file: 'cover.png', viewport: { width: 630, height: 500 }, deviceScaleFactor: 1 },
  { file: 'preview.jpg', viewport: { width: 800, height: 420 }, deviceScaleFactor: 1.5 },
];
const COVER_TICK = 420;

const SCREENSHOTS = [
  { name: 'labyrinth', query: ROOMS, tick: 520 },
  { name: 'guardian', query: 'world=guardian&ring=1', tick: 400 },
  { name: 'well', query: 'world=well&seed=brass&difficulty=2', tick: 230 },
  { name: 'vault', query: 'world=vault&seed=brass&difficulty=2', tick: 170 },
  { name: 'cavern', query: 'world=cavern&seed=brass&difficulty=2', tick: 360 },
];

const ANIMATION = { query: ROOMS, from: 240, frames: 120, ticksApart: 3 };

const [webDirectory, outDirectory] = process.argv.slice(2);
const server = createServer((request, response) => sendFile(webDirectory, request, response));
const origin = `http://127.0.0.1:${await listen(server.unref())}`;
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** @typedef {import('playwright-core').Page} Page */

/** @type {(page: Page, tick: number) => Promise<unknown>} */
const reach = (page, tick) =>
  page.waitForFunction(`plumb.state().tick >= ${tick}`, null, { polling: 20 });

/** @type {(query: string, tick: number, device: object, style?: string) => Promise<Page>} */
async function watchUntil(query, tick, device, style = '') {
  const page = await browser.newPage({ ...ANDROID_PHONE, ...device });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(stopAt, tick);
  await page.goto(`${origin}/?${query}`);
  await page.click('#watch');
  await reach(page, tick);
  await page.addStyleTag({ content: `#hint, #toast, #notices { display: none } ${style}` });
  return page;
}

/** @type {(page: Page, file: string) => Promise<void>} */
async function photograph(page, file) {
  const quality = file.endsWith('.jpg') ? 80 : undefined;
  await page.screenshot({ path: path.join(outDirectory, file), quality });
  await page.close();
}

async function setSideBySide() {
  const frame = 'width: 312px; margin: 18px 8px; border: 1px solid #b08a45; border-radius: 18px';
  const images = SCREENSHOTS.map(({ name }) => {
    const data = readFileSync(path.join(outDirectory, `${name}.png`), 'base64');
    return `<img style="${frame}" src="data:image/png;base64,${data}">`;
  });
  const page = await browser.newPage({ viewport: { width: 1666, height: 713 } });
  await page.setContent(
    `<body style="display: flex; margin: 0 8px; background: #0d1217">${images.join('')}`,
  );
  await photograph(page, 'worlds.jpg');
}

async function animate() {
  const { query, from, frames, ticksApart } = ANIMATION;
  const device = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1 };
  const page = await watchUntil(query, from, device, '#hud { display: none }');
  const pictures = [];
  for (let tick = from; pictures.length < frames; tick += ticksApart) {
    await page.evaluate(`playUntil(${tick})`);
    await reach(page, tick);
    pictures.push(await page.screenshot());
  }
  const encoding = `-v error -y -f image2pipe -r ${60 / ticksApart} -i - -quality 60 -loop 0`;
  execFileSync('ffmpeg', [...encoding.split(' '), path.join(outDirectory, 'plumb.webp')], {
    input: Buffer.concat(pictures),
  });
}

try {
  mkdirSync(outDirectory, { recursive: true });
  for (const { file, ...device } of COVERS)
    await photograph(await watchUntil(ROOMS, COVER_TICK, device, COVER_STYLE), file);
  for (const { name, query, tick } of SCREENSHOTS)
    await photograph(await watchUntil(query, tick, PHONE), `${name}.png`);
  await setSideBySide();
  await animate();
} finally {
  await browser.close();
}
