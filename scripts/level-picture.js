// Saves two pictures of each level, by the game's own renderer: NAME.png, which is a phone's screen
// at the start, and NAME-plan.png, which is all of it. It needs `make dev` and `make native`.
//
//   node scripts/level-picture.js [--plan-only] [--tile PIXELS] OUT_DIR LEVEL...
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from './chromium.js';
import { listen, sendFile } from './static-files.js';

const { values, positionals } = parseArgs({
  options: { 'plan-only': { type: 'boolean' }, tile: { type: 'string', default: '24' } },
  allowPositionals: true,
});
const [directory, ...files] = positionals;
if (!files.length) throw new Error('name a folder for the pictures, and then one or more levels');
const links = files.map((file) => execFileSync('build/native/plumb', ['link', file]).toString());
mkdirSync(directory, { recursive: true });

const port = await listen(
  createServer((...exchange) => sendFile('build/dev', ...exchange)).unref(),
);
const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const page = await browser.newPage({ ...ANDROID_PHONE, serviceWorkers: 'block' });
  await page.goto(`http://localhost:${port}/html/1/`);
  await page.waitForFunction(() => window.plumb.state().seed);
  await page.addStyleTag({ content: 'dialog { display: none !important }' });
  for (const [i, file] of files.entries()) {
    const stem = path.join(directory, path.parse(file).name);
    const plan = await page.evaluate(
      ({ link, tile }) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', link);
        dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        return window.plumb.picture(tile);
      },
      { link: links[i], tile: Number(values.tile) },
    );
    writeFileSync(`${stem}-plan.png`, plan.split(',')[1], 'base64');
    if (!values['plan-only']) await page.screenshot({ path: `${stem}.png` });
  }
} finally {
  await browser.close();
}
