// Replays cross between Chromium and the native build, hash for hash.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { ROOT, SOAK, temporaryDirectory } from './support/game.js';
import {
  loaded,
  openVirtual,
  plumb,
  press,
  saveReplay,
  screenIs,
  textOf,
} from './support/player.js';
import { recordPilot } from './support/runs.js';

const MINUTES = SOAK ? 10 : 2;
const TICKS = MINUTES * 60 * 60;
const DISPLAYS = [
  { rates: [30], width: 390, height: 844 },
  { rates: [60], width: 844, height: 390 },
  { rates: [120], width: 360, height: 840 },
  { rates: [144], width: 840, height: 360 },
  { rates: [144, 23, 61, 9, 200], width: 500, height: 500 },
];

// Whatever is running, for an equal time on each display.
async function runOnEveryDisplay(game) {
  for (const [i, { rates, ...size }] of DISPLAYS.entries()) {
    await game.page.setViewportSize(size);
    await hurry(game, ...rates);
    const end = (TICKS * (i + 1)) / DISPLAYS.length;
    await game.until((tick) => window.plumb.state().tick >= tick, end, 180_000);
  }
}

test(`${MINUTES} minutes recorded in Chromium pass natively`, async (t) => {
  const game = await openVirtual(t, { query: '?world=labyrinth&seed=there', isMobile: false });
  await game.frame.click('#watch');
  await runOnEveryDisplay(game);
  await press(game, 'pause');
  await press(game, 'finish');
  const [, ticks] = plumb('replay', await saveReplay(game)).match(/(\d+) ticks run again/);
  assert.ok(Number(ticks) >= TICKS);
});

test(`${MINUTES} minutes recorded natively pass in Chromium`, async (t) => {
  const game = await openVirtual(t, { isMobile: false });
  await loaded(game);
  await game.frame.setInputFiles(
    '#replay-file',
    recordPilot('labyrinth', 'back', '--minutes', `${MINUTES}`),
  );
  await press(game, 'watchReplay');
  await runOnEveryDisplay(game);
  await screenIs(game, 'result');
  assert.equal(await game.frame.getAttribute('#result', 'data-verdict'), 'agreed');
});

test('a bad file gets its cause, and one from other rules still shows its result', async (t) => {
  const templates = temporaryDirectory();
  const [template] = readdirSync(path.join(ROOT, 'templates'));
  copyFileSync(path.join(ROOT, 'templates', template), path.join(templates, template));
  const foreign = readFileSync(recordPilot('dash', '<b>old</b>', '--templates', templates));

  const game = await openVirtual(t);
  await loaded(game);
  const open = (buffer) =>
    game.frame.setInputFiles('#replay-file', { name: 'a.plumb', mimeType: 'text/plain', buffer });
  for (const [buffer, cause] of [
    [foreign.subarray(0, -1), 'is damaged'],
    [Buffer.from('A shopping list'), 'not a Plumb replay'],
    [Buffer.alloc(5_000_000), 'too big'],
  ]) {
    await open(buffer);
    await game.frame.waitForSelector(`#notices >> text=${cause}`);
    await screenIs(game, 'title');
  }

  await open(foreign);
  await screenIs(game, 'result');
  assert.match(
    await textOf(game, '#result'),
    /Dash · <b>old<\/b>.*does not have its course.*Time\d:\d\d\.\d\d/s,
  );
  assert.ok(await game.frame.isHidden('[data-do=watchReplay]'));
});
