// The Well as a phone plays it: by tilt, and a finger anywhere.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import {
  loaded,
  movesBy,
  openVirtual,
  plumb,
  press,
  saveReplay,
  screenIs,
  textOf,
} from './support/player.js';
import { inputsOf, playInputs, recordPilot } from './support/runs.js';

// Runs in the page. Tilts one way until the ball stops, and then the other.
function zigzag() {
  let was = window.plumb.state();
  let gamma = 12;
  window.display.onFrame = () => {
    const ball = window.plumb.state();
    if (ball.tick < was.tick + 20) return;
    if (Math.abs(ball.x - was.x) < 0.2) gamma = -gamma;
    was = ball;
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma }));
  };
}

test('a finger jumps and fires, tilt leads to the result, and the replay passes natively', async (t) => {
  const game = await openVirtual(t, { query: '?world=well&seed=brass&difficulty=1' });
  const shots = () => game.frame.getAttribute('#shots', 'aria-label');
  await game.start();
  await game.ticks(20);
  assert.equal(await shots(), '8 shots');

  assert.equal(await movesBy(game, () => game.touch('Start', [200, 500])), 'up');
  await game.until(() => document.querySelector('#shots').ariaLabel !== '8 shots');
  await game.touch('End');
  await game.until(() => document.querySelector('#shots').ariaLabel === '8 shots');
  await game.ticks(10);
  assert.equal(await movesBy(game, () => game.tilt(0, -10)), 'left');

  await game.frame.evaluate(zigzag);
  await hurry(game, 60);
  await screenIs(game, 'result');
  assert.ok((await game.state()).y > 30, 'it got well down the shaft');
  assert.match(await textOf(game, '#result'), /Gold/);
  plumb('replay', await saveReplay(game));
});

// Runs in the page. Notes all that the Well's gauges say.
function noteGauges() {
  window.said = new Set();
  new MutationObserver(() => {
    for (const id of ['#gun', '#ware', '#toast'])
      window.said.add(document.querySelector(id).textContent);
    window.said.add(document.querySelector('#boss:not([hidden])')?.ariaLabel);
  }).observe(document.querySelector('#hud'), { subtree: true, childList: true, attributes: true });
}

test('the page names the guns, the wares and the zones, and shows the boss’s health', async (t) => {
  const game = await openVirtual(t, { query: '?world=well&seed=one', isMobile: false });
  await loaded(game);
  await game.frame.evaluate(noteGauges);
  await playInputs(game, '#start', inputsOf(recordPilot('well', 'one')), { rate: 60 });
  await screenIs(game, 'result');
  const said = (await game.frame.evaluate(() => [...window.said])).join('\n');
  for (const words of [
    /^Repeater$/m,
    /^(Blunderbuss|Lance|Bellows|Auger|Swivel gun|Mortar)$/m,
    /Jump to take it/,
    /The Weir/,
    /The Borer: 36 of 36/,
    /The Borer: 12 of 36/,
  ])
    assert.match(said, words);
});

test('the Endless Fall begins from Quick run, and its deepest outlasts a reload', async (t) => {
  const game = await openVirtual(t);
  await loaded(game);
  await press(game, 'quick');
  await game.frame.click('#worlds label:has([value=endless])');
  await press(game, 'playQuick');
  await game.frame.evaluate(zigzag);
  await hurry(game, 60);
  await screenIs(game, 'result');
  assert.match(await textOf(game, '#result p'), /A new record/);
  const depth = await textOf(game, '#result dd');
  assert.match(depth, /^\d\d+ fathoms$/);

  await game.visit({ query: '?world=endless' });
  await press(game, 'records');
  await screenIs(game, 'records');
  assert.ok((await textOf(game, '#records')).includes(`1 fall${depth}`));
  await game.page.keyboard.press('Escape');
  await game.start();
  assert.equal(await textOf(game, '#gun'), `Repeater · Best ${parseInt(depth)}`);
});
