// Each world, a gate and the Daily, played to the end as a player.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { sleep } from './support/game.js';
import { assertUsable } from './support/menus.js';
import {
  loaded,
  Maze,
  openVirtual,
  plumb,
  press,
  rollTo,
  saveReplay,
  screenIs,
  textOf,
} from './support/player.js';
import { enterFirstGate, inputsOf, playInputs, recordPilot, UPGRADE } from './support/runs.js';

const firstLine = (file) => plumb('replay', file).split('\n')[0];

for (const [world, rate] of [
  ['vault', 144],
  ['well', 120],
  ['cavern', 60],
]) {
  test(`the ${world} is played to its result, which passes natively and is kept`, async (t) => {
    const pilot = recordPilot(world, 'one');
    const game = await openVirtual(t, { query: `?world=${world}&seed=one`, isMobile: false });
    await loaded(game);
    await playInputs(game, '#start', inputsOf(pilot), { rate });
    await screenIs(game, 'result');
    assert.match(await textOf(game, '#result p'), /A new record/);
    assert.equal(firstLine(await saveReplay(game)), firstLine(pilot));
    const time = await textOf(game, '#result dd');
    if (world === 'vault') await assertUsable(game, 'result');

    await hurry(game, 30);
    await press(game, 'watchReplay');
    await game.frame.waitForSelector('#result[open][data-verdict=agreed]');
    await game.visit({ query: '' });
    await press(game, 'records');
    await screenIs(game, 'records');
    assert.ok((await textOf(game, '#records')).includes(`1 of 1 won${time}`));
  });
}

test('a gate is cleared and a charm chosen, and both outlast a reload', async (t) => {
  const game = await openVirtual(t, { isMobile: false });
  const inputs = inputsOf(recordPilot('labyrinth', await loaded(game), '--minutes', '2'));
  const offered = inputs.findIndex((input) => input[3] === UPGRADE);
  assert.ok(offered > 0);
  await playInputs(game, '#start', inputs.slice(0, offered));
  await screenIs(game, 'offer');
  const charm = await textOf(game, '#offer .cards button b');
  await game.frame.click('#offer .cards button');
  await game.ticks(2);
  await sleep(500);

  await game.reload();
  await press(game, 'records');
  await screenIs(game, 'records');
  assert.match(await textOf(game, '#records'), /Gates cleared1/);
  await press(game, 'back');
  await game.start();
  await game.ticks(2);
  assert.ok(await game.frame.isHidden('#offer-button'));
  await press(game, 'pause');
  await press(game, 'outfit');
  assert.equal(await textOf(game, '#outfit [aria-pressed=true] b'), charm);
});

test('a gate can be left, and closing the tab inside one loses nothing', async (t) => {
  const game = await openVirtual(t);
  const seed = await loaded(game);
  const maze = new Maze(seed);
  const gate = maze.nearest(await game.state(), (mark) => mark === 'W');
  const inside = () => document.querySelector('#map-button').hidden;
  async function assertAtGate() {
    await game.until(() => !document.querySelector('#map-button').hidden);
    const { x, y } = await game.state();
    assert.ok(Math.hypot(x - gate.x - 0.5, y - gate.y - 0.5) < 1);
  }
  await enterFirstGate(game);
  await game.page.keyboard.press('p');
  await press(game, 'leave');
  await assertAtGate();

  const away = maze.nearest(
    gate,
    (mark, { x, y }) => mark === '.' && Math.hypot(x - gate.x, y - gate.y) > 2.5,
  );
  await rollTo(game, maze, away);
  await rollTo(game, maze, gate, inside);
  const purse = () => game.frame.locator('#banked b').textContent();
  const banked = await purse();
  await game.page.keyboard.press('p');
  await sleep(500);
  await game.reload();
  await game.start();
  await game.page.keyboard.press('p');
  await press(game, 'leave');
  await assertAtGate();
  assert.equal(await purse(), banked);
});
