// A guardian in the page: its name and help, and the rematch on the Trials screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable } from './support/menus.js';
import { loaded, openVirtual, press, screenIs, textOf } from './support/player.js';
import { inputsOf, playInputs, recordPilot } from './support/runs.js';
import { importMade } from './support/saves.js';

const showRing = (game, ring) => game.frame.check(`[name=trial-ring][value="${ring}"]`);

test('a seal offers a rematch, whose best time is there after a reload', async (t) => {
  const game = await openVirtual(t, { isMobile: false, deviceScaleFactor: 1 });
  await importMade(game, 'sealed', 30, 2);
  await press(game, 'trials');
  await screenIs(game, 'trials');
  await showRing(game, 3);
  assert.ok(await game.frame.isHidden('#rematch'));
  await showRing(game, 2);
  assert.equal(await textOf(game, '#rematch'), 'The CrabRematch, against the clock');
  await assertUsable(game, 'trials', { mayScroll: true });

  await playInputs(game, '#rematch', inputsOf(recordPilot('guardian', '1', '--ring', '2')));
  await screenIs(game, 'result');
  assert.equal(await textOf(game, '#result h2'), 'Gold medal');
  const [time] = /\d:\d\d\.\d\d/.exec(await textOf(game, '#result dl'));
  await press(game, 'title');
  await screenIs(game, 'trials');
  assert.equal(await textOf(game, '#rematch small'), `Rematch. Your best time is ${time}`);

  // With another run behind the title, the seals are still the saved Labyrinth's.
  await game.visit({ query: '?world=guardian&ring=5' });
  await game.until(() => document.querySelector('#tagline').textContent === 'The Shade');
  await press(game, 'trials');
  await screenIs(game, 'trials');
  assert.equal(await textOf(game, '#rematch:visible'), 'The WreckerRematch, against the clock');
  await showRing(game, 2);
  assert.equal(await textOf(game, '#rematch small'), `Rematch. Your best time is ${time}`);
});

test('a fight opens with its name and its line of help, clear of the ball', async (t) => {
  const game = await openVirtual(t, { query: '?world=guardian&ring=4' });
  await loaded(game);
  const shown = await game.frame.evaluate(async () => {
    const hint = document.querySelector('#hint');
    document.querySelector('#start').click();
    while (!hint.textContent) await new Promise((resolve) => setTimeout(resolve));
    return { text: hint.textContent, foot: hint.getBoundingClientRect().bottom / innerHeight };
  });
  assert.match(shown.text, /behind a mirror/);
  assert.ok(shown.foot < 1 / 3);
  assert.equal(await textOf(game, '#guardian b'), 'The Lighthouse');
  assert.ok(await game.frame.isHidden('#gold'));
});
