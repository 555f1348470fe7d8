// Photographs the built game for a store page: node scripts/store-art.js WEB_DIR OUT_DIR
// Each picture is the autopilot at a chosen tick, and the cover has the title over it.
// worlds.jpg sets the four worlds side by side, as docs/images/ has them.
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from './chromium.js';
import { listen, sendFile } from './static-files.js';
import { stopAt } from './stop-at.js';

const COVER_STYLE = `#hud, #title nav, #tagline, #notices { display: none }
  #title { display: block; background: linear-gradient(#070a0df0 18%, transparent 46%) }
  #title header { position: fixed; inset: 0 0 auto; margin: auto; width: 400px }
  #bob { animation: none }`;
const COVER = { viewport: { width: 630, height: 500 } };
const PHONE = { deviceScaleFactor: 2 };

const PICTURES = [
  {
    name: 'cover',
    world: 'labyrinth',
    seed: 'brass',
    tick: 300,
    device: COVER,
    style: COVER_STYLE,
  },
  { name: 'labyrinth', world: 'labyrinth', seed: 'brass', tick: 345, device: PHONE },
  { name: 'well', world: 'well', seed: 'brass', tick: 230, device: PHONE },
  { name: 'vault', world: 'vault', seed: 'brass', tick: 170, device: PHONE },
  { name: 'cavern', world: 'cavern', seed: 'brass', tick: 360, device: PHONE },
];

/** @param {string} directory of the pictures */
function sideBySide(directory) {
  const frame = 'width: 390px; margin: 18px 9px; border: 1px solid #b08a45; border-radius: 22px';
  const images = PICTURES.filter(({ device }) => device === PHONE).map(({ name }) => {
    const data = readFileSync(path.join(directory, `${name}.png`), 'base64');
    return `<img style="${frame}" src="data:image/png;base64,${data}">`;
  });
  return `<body style="display: flex; margin: 0 10px; background: #0d1217">${images.join('')}`;
}

const [webDirectory, outDirectory] = process.argv.slice(2);
const server = createServer((request, response) => sendFile(webDirectory, request, response));
const origin = `http://127.0.0.1:${await listen(server.unref())}`;
const browser = await chromium.launch(LAUNCH_OPTIONS);

try {
  mkdirSync(outDirectory, { recursive: true });
  for (const { name, world, seed, tick, device, style } of PICTURES) {
    const page = await browser.newPage({ ...ANDROID_PHONE, ...device });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(stopAt, tick);
    await page.goto(`${origin}/?world=${world}&seed=${seed}&difficulty=2`);
    await page.click('#watch');
    await page.waitForFunction(`plumb.state().tick >= ${tick}`, null, { polling: 100 });
    await page.addStyleTag({ content: `#hint { display: none } ${style ?? ''}` });
    const file = path.join(outDirectory, `${name}.png`);
    await page.screenshot({ path: file });
    await page.close();
    console.log(file);
  }
  const sheet = await browser.newPage({ viewport: { width: 1660, height: 882 } });
  await sheet.setContent(sideBySide(outDirectory));
  await sheet.screenshot({ path: path.join(outDirectory, 'worlds.jpg'), quality: 85 });
} finally {
  await browser.close();
}
