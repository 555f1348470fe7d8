// Keyboards, gamepads and fingers as they really come, and the player's own choice of controls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, centreOf, settled } from './support/menus.js';
import { loaded, movesBy, openVirtual, press, screenIs, textOf } from './support/player.js';

const query = '?seed=1';
const DESKTOP = { query, sensor: false, isMobile: false, hasTouch: false };

const playing = (game) => game.until(() => window.plumb.state().playing);

// A key of another layout: what it types, and where it is.
async function type(game, key, code) {
  for (const type of ['keyDown', 'keyUp'])
    await game.cdp.send('Input.dispatchKeyEvent', { type, key, code });
}

async function assertStaysPut(game) {
  const from = await game.state();
  await game.ticks(30);
  const to = await game.state();
  assert.deepEqual([to.x, to.y], [from.x, from.y]);
}

function gamepads() {
  const [axes, buttons] = [
    [-1, -1],
    [{ pressed: false }, { pressed: true }],
  ];
  window.pedals = { index: 0, connected: true, mapping: '', axes, buttons };
  window.pad = { index: 1, connected: true, mapping: 'standard', axes: [0, 0], buttons: [] };
  navigator.getGamepads = () => [window.pedals, window.pad, null];
  addEventListener('load', () => dispatchEvent(new Event('gamepadconnected')));
}

const setButton = (game, index, pressed) =>
  game.frame.evaluate(
    async (button) => {
      window.pad.buttons[button.index] = button;
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    },
    { index, pressed },
  );

async function click(game, button) {
  for (const pressed of [true, false]) await setButton(game, button, pressed);
}

test('a second finger presses buttons while the first steers', async (t) => {
  const game = await openVirtual(t, { query, sensor: false });
  const thumb = [100, 760];
  async function tapBesideThumb(action) {
    await settled(game);
    const [x, y] = await centreOf(game, `[data-do=${action}]:visible`);
    await game.touch('Start', thumb, [x, y]);
    const touchPoints = [{ x, y, id: 1 }];
    await game.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }
  await game.start();
  await game.touch('Start', thumb);
  await tapBesideThumb('pause');
  await screenIs(game, 'pause');
  await tapBesideThumb('resume');
  await playing(game);
  assert.equal(await movesBy(game, () => game.touch('Move', [140, 760])), 'right');
  thumb[0] = 140;
  await tapBesideThumb('map');
  await screenIs(game, 'map');
});

test('shortcuts work on any layout, and Cmd leaves no key stuck', async (t) => {
  const game = await openVirtual(t, DESKTOP);
  const { keyboard } = game.page;
  await game.start();
  for (const [key, code, screen] of [
    ['з', 'KeyP', 'pause'], // Russian.
    ['p', 'KeyR', 'pause'], // Dvorak.
    ['m', 'Semicolon', 'map'], // French.
    ['ь', 'KeyM', 'map'],
  ]) {
    await type(game, key, code);
    await screenIs(game, screen);
    await (screen === 'map' ? type(game, key, code) : keyboard.press('Escape'));
    await playing(game);
  }

  await keyboard.press('Escape');
  await press(game, 'restart');
  await game.frame.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { key: 'd', code: 'KeyD' }));
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Meta', code: 'MetaLeft', metaKey: true }));
    dispatchEvent(new KeyboardEvent('keyup', { key: 'Meta', code: 'MetaLeft' }));
  });
  await assertStaysPut(game);
});

test('the arrows reach every control of a menu, and change none on the way', async (t) => {
  const game = await openVirtual(t, DESKTOP);
  const { keyboard } = game.page;
  const fields = '[open] :is(button, input, textarea, a):visible:not(:disabled)';
  const values = () =>
    game.frame.$$eval('input', (all) => all.map(({ checked, value }) => [checked, value]));
  await loaded(game);
  for (const menu of ['settings', 'quick']) {
    await press(game, menu);
    await settled(game);
    const before = await values();
    const count = await game.frame.locator(fields).count();
    for (const arrow of ['ArrowDown', 'ArrowUp']) {
      await game.frame.evaluate(() => {
        window.visited = new Set();
        addEventListener('focusin', ({ target }) => window.visited.add(target));
      });
      for (let i = 0; i < count; i++) await keyboard.press(arrow);
      assert.equal(await game.frame.evaluate(() => window.visited.size), count, menu);
    }
    assert.deepEqual(await values(), before);
    if (menu === 'settings') await keyboard.press('Escape');
  }
  await game.frame.focus('[name=difficulty]:checked');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  assert.equal(await game.frame.inputValue('[name=difficulty]:checked'), '2');
});

test('a gamepad starts the game, steers and pauses, with idle pedals before it', async (t) => {
  const game = await openVirtual(t, { query, init: gamepads });
  const setAxes = (name, axes) =>
    game.frame.evaluate(([name, axes]) => void (window[name].axes = axes), [name, axes]);
  await loaded(game);
  await click(game, 0);
  await playing(game);
  // Some browsers say that the axes are centred until the device first reports.
  for (const rest of [-1, 0, -1]) {
    await setAxes('pedals', [rest, rest]);
    await assertStaysPut(game);
  }
  assert.equal(await movesBy(game, () => setAxes('pad', [0, 0.5])), 'down');
  assert.equal((await game.state()).control, 'gamepad');
  await setAxes('pad', [0, 0]);
  await click(game, 9);
  await screenIs(game, 'pause');
  await click(game, 1);
  await playing(game);

  await click(game, 9);
  await press(game, 'restart');
  await game.ticks(3);
  assert.equal(await movesBy(game, () => setAxes('pedals', [0.5, 0])), 'right', 'a joystick');
});

test('keys and buttons can be remapped, and stay so', async (t) => {
  const game = await openVirtual(t, { ...DESKTOP, init: gamepads });
  const { keyboard } = game.page;
  const cell = (name) => `#controls [name=${name}]`;
  async function remap(name, ...keys) {
    await game.frame.click(cell(name));
    for (const key of keys) await keyboard.press(key);
    return textOf(game, cell(name));
  }
  async function openControls() {
    await press(game, 'settings');
    await press(game, 'controls');
    await screenIs(game, 'controls');
  }
  await loaded(game);
  await openControls();
  await assertUsable(game, 'controls', { mayScroll: true });
  assert.equal(await remap('key-right', 'F2', 'l'), 'L');
  assert.equal(await remap('key-left', 'Escape'), 'A');
  assert.equal(await remap('key-pause', 'Space'), 'Space');
  assert.match(await textOf(game, '#controls p'), /Brake or jump is now on P/);
  await game.frame.click(cell('pad-pause'));
  await click(game, 1);
  assert.equal(await textOf(game, cell('pad-pause')), 'B');
  await game.page.waitForTimeout(500);

  await game.visit({ query: '?world=well&seed=1' });
  await game.start();
  await game.frame.waitForSelector('#hint >> text=Press P to jump');
  await game.visit({ query });
  await game.start();
  await keyboard.down('d');
  await click(game, 9);
  await assertStaysPut(game);
  assert.equal(await movesBy(game, () => keyboard.down('l')), 'right');
  await keyboard.up('l');
  await click(game, 1);
  await screenIs(game, 'pause');
  await press(game, 'resume');
  await keyboard.press('Space');
  await screenIs(game, 'pause');

  await openControls();
  await press(game, 'resetControls');
  assert.deepEqual(
    await game.frame.locator('#controls td button').allTextContents(),
    'W A S D Space A P Start M Y U X'.split(' '),
  );
});

test('the settings preview the sensitivity, and move the touch button', async (t) => {
  const game = await openVirtual(t, { query });
  const ballIsAt = (x) =>
    game.until((wanted) => {
      const { transform } = getComputedStyle(document.querySelector('#tilt-preview i'), '::after');
      return Math.abs(new DOMMatrix(transform).e - wanted) < 1;
    }, x);
  await game.tilt(0, 30);
  await loaded(game);
  await press(game, 'settings');
  await game.frame.waitForSelector('#tilt-preview');
  await game.tilt(0, 40);
  await ballIsAt(17);
  await game.frame.fill('[name=sensitivity]', '2');
  await ballIsAt(34);
  await game.frame.waitForSelector('#tilt-preview.full');
  await game.frame.check('[name=invertX]');
  await ballIsAt(-34);

  await game.frame.click('label:has([value=touch])');
  await game.frame.check('[name=buttonLeft]');
  await press(game, 'back');
  await game.start();
  assert.ok((await centreOf(game, '#button'))[0] < 100);
});
