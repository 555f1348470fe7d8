// Levels that come from outside, as links and files, and the Trials.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { ROOT, temporaryDirectory } from './support/game.js';
import { downloadOf, fileOf, paste } from './support/levels.js';
import { assertUsable } from './support/menus.js';
import {
  dropFile,
  loaded,
  openVirtual,
  plumb,
  press,
  saveReplay,
  screenIs,
  textOf,
} from './support/player.js';
import { inputsOf, playInputs } from './support/runs.js';

const LANE = { name: '<img src=x>', rows: ['#######', '#.S..E#', '#######'] };

const noticeMatches = (game, words) =>
  game.until((wanted) => document.querySelector('#notices').textContent.includes(wanted), words);

// From a result: its link begins with the publisher's address, and its route is a picture.
async function assertSends(game) {
  await game.frame.$eval('meta[name=plumb-address]', (tag) => {
    tag.content = 'https://example.com/plumb/';
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await press(game, 'share');
  await press(game, 'copyLink');
  assert.match(await game.until(() => window.copied), /^https:\/\/example\.com\/plumb\/#\S+$/);
  const picture = await downloadOf(game, () => press(game, 'sendPicture'));
  const { data } = PNG.sync.read(readFileSync(picture));
  assert.ok(new Set(data).size > 100, 'the picture is not blank');
  await press(game, 'back');
}

test('a level opens from a fragment, a file or a paste, and a bad one is refused as by the command', async (t) => {
  const link = plumb('link', fileOf('lane.json', LANE)).trim();
  const game = await openVirtual(t, { query: `${link}).` });
  await loaded(game);
  assert.equal(await textOf(game, '#tagline'), LANE.name);
  const { world, x, y } = await game.state();
  assert.deepEqual([world, x, y], ['level', 2.5, 1.5]);
  await game.start();
  await game.tilt(0, 20);
  await screenIs(game, 'result');
  assert.match(plumb('replay', await saveReplay(game)), /won at[^]*every state hash agrees/);

  const bad = fileOf('bad.json', { rows: ['#####', '#S?!E'] });
  const { stderr } = spawnSync(path.join(ROOT, 'build/native/plumb'), ['check', bad]);
  await dropFile(game, bad);
  await noticeMatches(game, `bad.json${`${stderr}`.slice(bad.length).trim()}`);
  await screenIs(game, 'result');

  await dropFile(game, fileOf('maze.txt', 'o---o---o\r\n| G   S |\r\no---o---o\r\n'));
  await game.until(() => window.plumb.state().seed === 'Untitled');
  await paste(game, `Look: ${link.slice(0, -20)}`);
  await noticeMatches(game, 'cut short');
  await paste(game, `Look (https://example.org/${link.replace(/.{40}/g, '$&\n> ')}).`);
  assert.equal((await game.state()).seed, LANE.name);
});

test('a Trial wins stars and opens more, and they are there after a reload', async (t) => {
  const pilot = path.join(temporaryDirectory(), 'pilot.plumb');
  plumb('pilot', '--trial', '1', '--record', pilot);
  const game = await openVirtual(t, { query: '?trial=1', isMobile: false });
  await loaded(game);
  await playInputs(game, '#start', inputsOf(pilot));
  await screenIs(game, 'result');
  const stars = await game.frame.locator('#result .goals .fresh .won').count();
  assert.ok(stars >= 2, 'the autopilot finishes within par');
  await assertUsable(game, 'result', { mayScroll: true });
  await assertSends(game);
  const first = (await game.state()).seed;
  await press(game, 'nextTrial');
  await game.until((name) => window.plumb.state().seed !== name, first);
  await press(game, 'pause');
  await press(game, 'title');
  await screenIs(game, 'trials');

  await game.visit({ query: '?trial=99' });
  await noticeMatches(game, 'no such Trial');
  await press(game, 'trials');
  await screenIs(game, 'trials');
  assert.equal(await textOf(game, '#trials output'), `${stars}`);
  assert.equal(await game.frame.locator('#trial-tiles :enabled').count(), 4);
  await game.frame.click('[data-trial="1"]');
  assert.match(await textOf(game, '#trial dl'), /Your ghost0:\d\d\.\d\d/);
});
