// Photographs every floor and thing on a phone's screen, one screen for each ring, and writes its
// line of help beside it: node scripts/kit-sheet.js WEB_DIR OUT_FILE
// Each screen is a level of kit-scenes/, whose "comment" says where its captions go.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from './chromium.js';
import { listen, sendFile } from './static-files.js';
import { stopAt } from './stop-at.js';

const SCENES = 'scripts/kit-scenes';
const TICK = 62; // Shot is in flight, and a marble is over its pit.
const { width, height } = ANDROID_PHONE.viewport;
const TILE = width / 12.5; // Pixels, as in src/view/camera.c.
const MIDDLE = [6.5, 13.5]; // Of each scene, where the ball is.
const HELP = JSON.parse(readFileSync('web/text/en/kit.json', 'utf8'));

const STYLE = `body { display: flex; flex-wrap: wrap; justify-content: center; gap: 16px;
    margin: 16px; background: #0d1217; font: 12px/14px sans-serif; color: #eee }
  div { position: relative; width: ${width}px; height: ${height}px; border-radius: 22px;
    outline: 1px solid #b08a45; background-size: cover }
  p { position: absolute; box-sizing: border-box; width: ${5.6 * TILE}px; margin: 0;
    padding: 3px 5px; border-radius: 5px; background: #0d1217e0 }
  b { color: #f0c674 }
  p::first-letter { text-transform: uppercase }`;

/** @param {{of: string[], at: number[]}} caption */
function captionHtml({ of, at: [x, y] }) {
  const left = width / 2 + (x - 0.3 - MIDDLE[0]) * TILE;
  const top = height / 2 + (y + 0.25 - MIDDLE[1]) * TILE;
  const help = HELP[of[0]].replace('{hold}', 'Brake');
  return `<p style="left: ${left}px; top: ${top}px"><b>${of.join(', ')}</b><br>${help}</p>`;
}

const [webDirectory, outFile] = process.argv.slice(2);
const server = createServer((request, response) => sendFile(webDirectory, request, response));
const origin = `http://127.0.0.1:${await listen(server.unref())}`;
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** @param {string} file of a scene */
async function photograph(file) {
  const page = await browser.newPage({ ...ANDROID_PHONE, deviceScaleFactor: 2 });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(stopAt, TICK);
  await page.goto(`${origin}/${execFileSync('build/native/plumb', ['link', file])}`);
  await page.click('#start');
  await page.waitForFunction(`plumb.state().tick >= ${TICK}`, null, { polling: 100 });
  await page.addStyleTag({ content: '#hud, #notices { display: none !important }' });
  const picture = (await page.screenshot()).toString('base64');
  await page.close();
  const captions = JSON.parse(readFileSync(file, 'utf8')).comment.map(captionHtml).join('');
  return `<div style="background-image: url(data:image/png;base64,${picture})">${captions}</div>`;
}

try {
  let screens = '';
  for (const name of readdirSync(SCENES)) screens += await photograph(path.join(SCENES, name));
  const viewport = { width: 3 * (width + 16) + 16, height };
  const sheet = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<style>${STYLE}</style>${screens}`);
  await sheet.screenshot({ path: outFile, quality: 75, fullPage: true });
} finally {
  await browser.close();
}
