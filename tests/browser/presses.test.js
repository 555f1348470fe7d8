// No press begun before a control could be read may act on it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { sleep } from './support/game.js';
import { centreOf, settled, shownScreen } from './support/menus.js';
import { loaded, openVirtual, press, screenIs } from './support/player.js';

async function tap(game, point) {
  await game.touch('Start', point);
  await game.touch('End');
}

// Holds the page's timers, so that a menu settles only when the test says, however slow the machine.
function heldTimers() {
  const set = window.setTimeout;
  window.setTimeout = (callback, delay, ...rest) => {
    const run = () => (window.frozen && delay > 100 ? set(run, 20) : callback(...rest));
    return set(run, delay);
  };
}
const freeze = (game, frozen) => game.frame.evaluate((on) => void (window.frozen = on), frozen);

// The autopilot plays a lap, and its result opens by itself.
async function awaitResult(t, meanwhile) {
  const game = await openVirtual(t, { query: '?world=vault&seed=1', init: heldTimers });
  await loaded(game);
  await press(game, 'watch');
  await meanwhile?.(game);
  await freeze(game, true);
  await hurry(game, 60);
  await screenIs(game, 'result');
  return game;
}

test('a menu that opens by itself takes no tap, key or Escape that was meant for play', async (t) => {
  const game = await awaitResult(t);
  const title = await centreOf(game, '#result [data-do=title]');
  await tap(game, title);
  for (const key of ['Space', 'Enter', 'Escape']) await game.page.keyboard.press(key);
  assert.equal(await shownScreen(game), 'result');

  await game.touch('Start', title);
  await freeze(game, false);
  await settled(game);
  await game.touch('End');
  assert.equal(await shownScreen(game), 'result', 'a press that began early, and ended late');

  await tap(game, title);
  await screenIs(game, 'title');
});

test('a key that is held from play chooses nothing, however long it stays down', async (t) => {
  const game = await awaitResult(t, ({ page }) => page.keyboard.down('Space'));
  await freeze(game, false);
  await settled(game);
  await game.page.keyboard.down('Space');
  await game.page.keyboard.up('Space');
  assert.equal(await shownScreen(game), 'result');
  await game.page.keyboard.press('Space');
  await game.until(() => !document.querySelector('dialog[open]'));
});

test('the second half of a double tap, or of a double Enter, does nothing on the next menu', async (t) => {
  const game = await openVirtual(t, { query: '?world=well&seed=1', init: heldTimers });
  await game.start();
  for (const twice of ['tap', 'Enter']) {
    await press(game, 'pause');
    await settled(game);
    await freeze(game, true);
    if (twice === 'tap') {
      await press(game, 'finish');
      await tap(game, await centreOf(game, '#result [data-do=again]'));
    } else {
      await game.frame.focus('[data-do=finish]');
      for (let i = 0; i < 2; i++) await game.page.keyboard.press('Enter');
    }
    assert.equal(await shownScreen(game), 'result', twice);
    await freeze(game, false);
    await press(game, 'again');
  }
});

test('a control that slides under a double tap ignores it, and one that stays takes both', async (t) => {
  const game = await openVirtual(t);
  await loaded(game);
  await press(game, 'quick');
  await settled(game);
  await game.frame.evaluate(() => {
    window.clicks = 0;
    const dice = document.querySelector('[data-do=rollSeed]');
    dice.onclick = () =>
      ++window.clicks === 2 && dice.replaceWith(document.querySelector('[data-do=playQuick]'));
  });
  const [x, y] = await centreOf(game, '[data-do=rollSeed]');
  // The events carry their own times, 100 ms apart.
  const began = Date.now() / 1000;
  for (let i = 0; i < 6; i++) {
    const type = i % 2 ? 'mouseReleased' : 'mousePressed';
    const event = { type, x, y, button: 'left', clickCount: 1, timestamp: began + i * 0.05 };
    await game.cdp.send('Input.dispatchMouseEvent', event);
  }
  assert.equal(await game.frame.evaluate(() => window.clicks), 2);
  assert.equal(await shownScreen(game), 'quick');
  await sleep(700);
  await game.page.mouse.click(x, y);
  await game.until(() => window.plumb.state().playing);
});
