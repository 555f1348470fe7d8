import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Maze, openVirtual, press, rollTo, ROOM_TILES, textOf } from './support/player.js';

// The page's long timers run at once, so that a line that would pass has passed. Storage keeps its
// ten seconds of patience.
function impatient() {
  const set = window.setTimeout;
  window.setTimeout = (callback, delay) =>
    set(callback, delay > 2000 && delay < 10000 ? 100 : delay);
}

const hintIs = (game, words) =>
  game.until((text) => document.querySelector('#hint').textContent === text, words);

async function stays(game, words) {
  await hintIs(game, words);
  await game.ticks(30);
  assert.equal(await textOf(game, '#hint'), words);
}

test('a hint stays until the player has done the thing, and is then never given again', async (t) => {
  const game = await openVirtual(t, { query: '?seed=1', init: impatient });
  const maze = new Maze('1');
  async function rollNextDoor() {
    const outside = (_, { x, y }) =>
      Math.max(Math.abs(x - 6), Math.abs(y - 6)) > ROOM_TILES / 2 + 2;
    await rollTo(
      game,
      maze,
      maze.nearest(await game.state(), (mark, tile) => mark === '.' && outside(mark, tile)),
    );
  }
  await game.start();
  await stays(game, 'Tilt to roll');
  await rollNextDoor();
  await stays(game, 'Touch to brake');
  await press(game, 'pause');
  await press(game, 'resume');
  await stays(game, 'Touch to brake');

  await game.touch('Start', [200, 500]);
  await game.until(() => !/brake/.test(document.querySelector('#hint').textContent));
  await game.touch('End');

  await press(game, 'pause');
  await press(game, 'restart');
  await rollNextDoor();
  assert.doesNotMatch(await textOf(game, '#hint'), /brake/);
});

test('the Well’s hint waits for the first shot, and then says what to shoot', async (t) => {
  const game = await openVirtual(t, {
    query: '?world=well&seed=1',
    init: impatient,
    sensor: false,
    isMobile: false,
    hasTouch: false,
  });
  await game.start();
  await stays(game, 'Press Space to jump, again to fire');
  for (let i = 0; i < 20 && /jump/.test(await textOf(game, '#hint')); i++) {
    await game.page.keyboard.press('Space');
    await game.ticks(6);
  }
  await stays(game, 'Land on creatures. Shoot the red ones');
});
