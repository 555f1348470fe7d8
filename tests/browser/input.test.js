// Every way of steering, and every way in which tilt fails. devices.test.js has more.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { loaded, movesBy, openVirtual, press, screenIs, textOf } from './support/player.js';

const query = '?seed=1';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Mobile/15E148 Safari/604.1';
const IPAD =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15';

// Safari in itch.io's frame: orientation is refused, motion is granted only while a click is being
// handled, and gravity comes with its sign reversed. With no `answer`, the prompt stays up until
// `phone.choose` is called.
function safari() {
  window.phone = { answer: 'granted', gravity: { x: 0, y: -7, z: -7 } };
  Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
  let clicked = false;
  // A microtask runs as soon as the listener that queued it returns, and so before any await ends.
  const listen = window.addEventListener;
  window.addEventListener = (type, listener, ...rest) => {
    const inClick = (event) => {
      clicked = true;
      queueMicrotask(() => (clicked = false));
      listener(event);
    };
    listen(type, type === 'click' ? inClick : listener, ...rest);
  };
  const send = () =>
    dispatchEvent(
      new DeviceMotionEvent('devicemotion', {
        accelerationIncludingGravity: window.phone.gravity,
        acceleration: { x: 0, y: 0, z: 0 },
      }),
    );
  DeviceOrientationEvent.requestPermission = async () => 'denied';
  DeviceMotionEvent.requestPermission = async () => {
    if (!clicked) throw new DOMException('It needs a gesture', 'NotAllowedError');
    window.phone.answer ??= await new Promise((choose) => (window.phone.choose = choose));
    if (window.phone.answer === 'granted') setInterval(send, 16);
    return window.phone.answer;
  };
}

const lean = (game, x) => game.frame.evaluate((to) => void (window.phone.gravity.x = to), x);

async function tiltTakesOver(game) {
  await game.until(() => window.plumb.state().control === 'tilt');
  await game.ticks(70);
}

async function drag(game, dx, dy) {
  await game.touch('Start', [200, 400]);
  await game.touch('Move', [200 + dx, 400 + dy]);
}

test('an iPhone on itch.io tilts by devicemotion', async (t) => {
  const game = await openVirtual(t, {
    query,
    framed: true,
    sensor: false,
    userAgent: IPHONE,
    init: safari,
  });
  await game.start();
  await tiltTakesOver(game);
  assert.equal(await movesBy(game, () => lean(game, 1.5)), 'right');
  assert.doesNotMatch(await textOf(game, '#notices'), /tilt/i);
});

test('a race waits behind the prompt of an iPad, and then counts in', async (t) => {
  const init = `(${safari})(); phone.answer = null; Object.defineProperty(window, 'orientation', { value: 90 });`;
  const options = { query: '?world=vault&seed=1', sensor: false, userAgent: IPAD, init };
  const game = await openVirtual(t, options);
  await loaded(game);
  await press(game, 'start');
  await game.until(() => window.phone.choose);
  await game.page.waitForTimeout(3000); // Longer than the count.
  assert.equal((await game.state()).tick, 0);
  await game.frame.evaluate(() => window.phone.choose('granted'));
  await game.frame.waitForSelector('#count:not(:empty)');
  await game.ticks(3);
  assert.equal(await movesBy(game, () => lean(game, 1.5)), 'up');
});

test('an iPhone that has refused is told how to be asked again', async (t) => {
  const init = `(${safari})(); phone.answer = 'denied';`;
  const game = await openVirtual(t, { query, sensor: false, userAgent: IPHONE, init });
  await game.start();
  await game.frame.waitForSelector('#notices >> text=Tilt was not allowed. Drag to steer.');
  assert.equal((await game.state()).control, 'touch');
  await press(game, 'pause');
  await press(game, 'settings');
  assert.match(await textOf(game, '#tilt-state'), /app switcher/);
  assert.equal(await game.frame.isVisible('[data-do=tryTilt]'), false);
});

test("Chromium's own refusal is told, and tilt works once it is lifted", async (t) => {
  const before = (game) => game.context.grantPermissions([]); // All others are denied.
  const game = await openVirtual(t, { query, permissions: [], before });
  await game.start();
  await game.frame.waitForSelector('#notices >> text=Tilt was not allowed. Drag to steer.');
  await press(game, 'pause');
  await press(game, 'settings');
  assert.match(await textOf(game, '#tilt-state'), /settings for this site/);

  await game.context.grantPermissions(['accelerometer', 'gyroscope']);
  await press(game, 'tryTilt');
  await game.frame.waitForSelector('#tilt-preview');
  await sleep(500); // The news may scroll the menu, which then ignores presses for a moment.
  await press(game, 'recalibrate');
  await tiltTakesOver(game);
  assert.equal(await movesBy(game, () => game.tilt(0, 8)), 'right');
});

test("in itch.io's frame, which is refused the wake lock, a live video plays with the game", async (t) => {
  const game = await openVirtual(t, { query, framed: true });
  const videoIs = (paused) =>
    game.until((wanted) => {
      const video = document.querySelector('video');
      return video?.videoWidth && video.srcObject.active && video.paused === wanted;
    }, paused);
  await game.start();
  await videoIs(false);
  await press(game, 'pause');
  await videoIs(true);
  await press(game, 'resume');
  await videoIs(false);
});

const silence = () => {
  for (const type of ['deviceorientation', 'devicemotion'])
    addEventListener(type, (event) => event.stopImmediatePropagation());
};

for (const [name, init, reason] of [
  ['one null event', undefined, 'No tilt sensor.'],
  ['no events', silence, 'No tilt readings.'],
  [
    'no DeviceOrientationEvent',
    'delete window.DeviceOrientationEvent; delete window.DeviceMotionEvent',
    'This browser has no tilt.',
  ],
]) {
  test(`with ${name}, touch takes over and one line says why`, async (t) => {
    const game = await openVirtual(t, { query, sensor: false, init });
    await game.start();
    assert.equal((await game.state()).control, 'touch');
    await game.frame.waitForSelector(`#notices >> text=${reason} Drag to steer.`);
    assert.ok(await game.frame.isVisible('#button'));
    assert.equal(await movesBy(game, () => drag(game, -30, 0)), 'left');
  });
}

test('landscape, a screen that turns in mid-roll, and a player on their back', async (t) => {
  const game = await openVirtual(t, { query });
  async function restartAt(beta, gamma) {
    await game.tilt(beta, gamma);
    await press(game, 'restart');
    await game.ticks(3);
  }
  await game.rotate(90);
  await game.tilt(0, -40);
  await game.start();
  assert.equal(await movesBy(game, () => game.tilt(8, -40)), 'right');

  await game.rotate(270);
  await screenIs(game, 'pause');
  assert.equal((await game.state()).playing, false);
  await restartAt(0, 40);
  assert.equal(await movesBy(game, () => game.tilt(0, 48)), 'down');

  await game.rotate(180);
  await restartAt(0, 0);
  assert.equal(await movesBy(game, () => game.tilt(0, 8)), 'left');

  await game.rotate(0);
  await restartAt(172, 5);
  assert.equal(await movesBy(game, () => game.tilt(172, -3)), 'right');
});

test('keys steer inside a frame, and run the menus', async (t) => {
  const game = await openVirtual(t, {
    query,
    framed: true,
    sensor: false,
    isMobile: false,
    hasTouch: false,
  });
  const { keyboard } = game.page;
  await game.start();
  assert.equal((await game.state()).control, 'keys');
  assert.equal(await movesBy(game, () => keyboard.down('ArrowUp')), 'up');
  await keyboard.up('ArrowUp');
  await keyboard.press('Escape');
  await screenIs(game, 'pause');
  const onRestart = () => document.activeElement.dataset.do === 'restart';
  for (let i = 0; i < 6 && !(await game.frame.evaluate(onRestart)); i++)
    await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await game.until(() => window.plumb.state().playing);
  assert.equal(await movesBy(game, () => keyboard.down('d')), 'right');
});

test('a finger brakes, and settings change the steering and are remembered', async (t) => {
  const game = await openVirtual(t, { query });
  await game.start();
  await game.touch('Start', [100, 500]);
  const from = await game.state();
  await game.tilt(0, 20);
  await game.ticks(25);
  const to = await game.state();
  assert.ok(Math.abs(to.x - from.x) < 0.05, 'the ball is anchored');
  assert.equal(await movesBy(game, () => game.touch('End')), 'right');
  await game.tilt(0, 0);

  await press(game, 'pause');
  await press(game, 'settings');
  await game.frame.check('[name=invertX]');
  await game.frame.uncheck('[name=sound]');
  await game.page.waitForTimeout(500);
  await game.reload();
  await game.start();
  await press(game, 'pause');
  await press(game, 'restart'); // The run has resumed, with its ball still rolling.
  await game.ticks(3);
  assert.equal(await movesBy(game, () => game.tilt(0, 8)), 'left');

  await press(game, 'pause');
  await press(game, 'settings');
  assert.equal(await game.frame.isChecked('[name=sound]'), false);
  await game.frame.click('label:has([value=touch])');
  await press(game, 'back');
  await press(game, 'restart');
  await game.ticks(3);
  assert.equal(await movesBy(game, () => drag(game, 0, 30)), 'down');
});
