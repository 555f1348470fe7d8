// The Labyrinth's wager, played by tilt in the saved game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sleep } from './support/game.js';
import {
  Maze,
  openVirtual,
  press,
  rollTo,
  ROOM_TILES,
  screenIs,
  textOf,
} from './support/player.js';
import { ENDED, importMade, oneSave, openUnseen } from './support/saves.js';

const carried = async (game) => Number(await textOf(game, '#gold b'));
const banked = async (game) => Number(await textOf(game, '#banked b'));
const hearts = (game) => game.frame.locator('#hearts .full').count();
const roomOf = ({ x, y }) => [x, y].map((tiles) => Math.floor(tiles / ROOM_TILES));

test('gold, a lantern, a death, recovery, a reload, and travel by the map', async (t) => {
  const game = await openVirtual(t);
  await game.start();
  const home = await game.state();
  const maze = new Maze(home.seed);
  assert.equal(await hearts(game), 3);

  const lantern = maze.nearest(home, (mark, { back }) => mark === 'L' && back);
  await rollTo(game, maze, lantern);
  const savings = await banked(game);
  assert.ok(savings > 0, 'gold on the way was banked');
  assert.equal(await carried(game), 0);

  // A coin that the way here did not pass, and then a hazard until the last heart goes.
  for (const coin of maze.spread(lantern).filter(({ x, y }) => maze.mark(x, y) === '$')) {
    await rollTo(game, maze, coin);
    if (await carried(game)) break;
  }
  const hazard = maze.nearest(await game.state(), (mark) => 'OX^'.includes(mark));
  await rollTo(game, maze, hazard, () => {
    const alive = document.querySelector('#hearts .full');
    if (alive) window.purse = Number(document.querySelector('#gold b').textContent);
    window.fell = window.plumb.state();
    return !alive;
  });
  const { purse, fell } = await game.frame.evaluate(() => ({
    purse: window.purse,
    fell: window.fell,
  }));
  assert.ok(purse > 0);
  await game.ticks(60);
  const back = await game.state();
  assert.deepEqual([back.x, back.y], [lantern.x + 0.5, lantern.y + 0.5]);
  assert.deepEqual([await hearts(game), await carried(game)], [3, 0]);

  await press(game, 'pause');
  await sleep(500);
  await game.reload();
  await game.start();
  assert.equal(await banked(game), savings);
  // The gold lies on the open tile nearest to the fall.
  await game.frame.evaluate(() => {
    const toast = document.querySelector('#toast');
    const note = () => (window.won ??= toast.textContent.match(/(\d+) gold won back/)?.[1]);
    new MutationObserver(note).observe(toast, { childList: true });
  });
  const wonBack = () => game.frame.evaluate(() => window.won);
  const open = maze.spread(fell).filter(({ x, y }) => '.$'.includes(maze.mark(x, y)));
  for (const tile of open.slice(0, 8))
    if (!(await wonBack())) await rollTo(game, maze, tile, () => window.won);
  assert.equal(await wonBack(), `${purse}`);

  const openMapAt = async (room) => {
    await press(game, 'map');
    for (let i = 0; i < 2; i++) await press(game, 'zoomOut');
    await sleep(200);
    const ball = await game.state();
    const scale = 50 / 1.4 ** 2;
    await game.page.touchscreen.tap(
      195 + (room[0] + 0.5 - ball.x / ROOM_TILES) * scale,
      422 + (room[1] + 0.5 - ball.y / ROOM_TILES) * scale,
    );
  };
  await rollTo(game, maze, lantern);
  const total = await banked(game);
  assert.ok(total >= savings + purse, `${total} banked, after ${savings} and ${purse}`);
  await openMapAt(roomOf(home));
  await game.ticks(2);
  assert.deepEqual(roomOf(await game.state()), roomOf(home));

  await game.page.keyboard.press('m');
  await sleep(200);
  for (const key of ['-', '-', 'l', 'Enter']) {
    await game.page.keyboard.press(key);
    await sleep(100);
  }
  await game.ticks(2);
  assert.deepEqual(roomOf(await game.state()), roomOf(lantern));
});

test('the last Well, and not the fifth seal, is an ending, shown once, and the maze goes on', async (t) => {
  const game = await openUnseen(t);
  await importMade(game, 'sealed', 9, 5);
  await game.start();
  await game.ticks(10);
  await importMade(game, 'ended', 9, ENDED);
  await game.frame.click('#start');
  await screenIs(game, 'ending');
  assert.match(await textOf(game, '#ending dl'), /Seals5 of 5/);
  await press(game, 'resume');
  await game.ticks(10);

  await oneSave(game);
  await game.reload();
  await game.start();
  await game.ticks(10);
  assert.equal((await game.state()).seed, 'ended');
});
