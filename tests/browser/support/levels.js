// What the tests of levels, links and the Workshop do as a player.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryDirectory } from './game.js';
import { screenIs } from './player.js';

export function fileOf(name, content) {
  const file = path.join(temporaryDirectory(), name);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

export const tap = (game, selector) => game.frame.tap(`${selector}:visible`);

// Where a tile is on the screen, while the editor shows the whole of a level of that size.
export async function boardOf(game, columns = 11, rows = 15) {
  await game.frame.waitForSelector('body:not(.settling) #editor[open]');
  const { x, y, width, height } = await game.frame.locator('#board').boundingBox();
  const scale = Math.min(width / (columns + 0.4), height / (rows + 0.4));
  return (column, row) => [
    x + width / 2 + (column + 0.5 - columns / 2) * scale,
    y + height / 2 + (row + 0.5 - rows / 2) * scale,
  ];
}

// One finger, through each of those points.
export async function swipe(game, first, ...rest) {
  await game.touch('Start', first);
  for (const point of rest) await game.touch('Move', point);
  await game.touch('End');
}

// Holds the stick on the screen that far upward, until there is a result.
export async function rollUp(game, pixels) {
  await game.until(() => window.plumb.state().playing);
  await game.touch('Start', [120, 400]);
  await game.touch('Move', [120, 400 - pixels]);
  await screenIs(game, 'result');
  await game.touch('End');
}

export async function downloadOf(game, press) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), press()]);
  const file = path.join(temporaryDirectory(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

export const paste = (game, text) =>
  game.frame.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
