// Where the save will and will not last, and the ways from the one to the other.
import assert from 'node:assert/strict';
import test from 'node:test';
import { site } from './support/game.js';
import { assertUsable } from './support/menus.js';
import { press } from './support/player.js';
import {
  notice,
  oneSave,
  opened,
  openUnseen,
  plant,
  rollAndPause,
  sameSpot,
} from './support/saves.js';

const userAgent =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 ' +
  '(KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';

// Presses the button, and returns the new tab's state and notice once the save has crossed.
async function ownTab(game, words) {
  const [tab] = await Promise.all([game.context.waitForEvent('page'), press(game, 'ownTab')]);
  await tab.waitForSelector(`#notices:has-text("${words}")`);
  const state = await tab.evaluate(() => window.plumb.state());
  const shelved = await tab.locator('#shelf button').count();
  await oneSave({ frame: tab });
  await tab.close();
  return { ...state, shelved };
}

test('an iPhone in a cross-site frame takes its save to a tab of its own in one tap', async (t) => {
  const game = await openUnseen(t, { userAgent, framed: true });
  assert.equal((await opened(game)).saving, false);
  assert.match(await notice(game), /forgets.*own tab/);
  await assertUsable(game, 'the title in a frame that forgets');
  await rollAndPause(game, 20, 20);
  await rollAndPause(game, -20, 20);
  const played = await rollAndPause(game, 20, -20);
  await press(game, 'title');
  const carried = await ownTab(game, 'has come with you');
  assert.ok(sameSpot(carried, played) && carried.saving);

  // The frame has forgotten, and the player begins again there before remembering the tab.
  await game.frame.goto(`${site.origin}/html/1/licences.txt`);
  await game.frame.evaluate(() => void indexedDB.deleteDatabase('/plumb-tilt-labyrinth'));
  await game.reload();
  assert.notEqual((await opened(game)).seed, played.seed);
  await rollAndPause(game, 20, 20);
  await press(game, 'settings');
  const again = await ownTab(game, 'longer labyrinth');
  assert.ok(sameSpot(again, played) && again.shelved === 1);

  await game.visit({ framed: false });
  assert.ok(sameSpot(await opened(game), played));
  assert.equal(await notice(game), '');
  assert.ok(await game.frame.isHidden('#title [data-do=ownTab]'));
});

test('Safari tells once how to carry a save into the app, and a new app tells too', async (t) => {
  const init = () => (navigator.standalone = location.search === '?app');
  const game = await openUnseen(t, { userAgent, init });
  await opened(game);
  assert.equal(await notice(game), '');
  await rollAndPause(game, 20, 20);
  for (const expected of [/Before you add Plumb/, /^$/]) {
    await oneSave(game);
    await game.reload();
    await opened(game);
    assert.match(await notice(game), expected);
  }
  assert.match(await game.frame.textContent('#save-advice'), /Export text/);

  await plant(game, {});
  await game.visit({ query: '?app' });
  await opened(game);
  assert.match(await notice(game), /Played in the browser/);
});

test('the browser is asked to keep the save once play begins', async (t) => {
  function init() {
    const { persist } = StorageManager.prototype;
    window.asked = 0;
    StorageManager.prototype.persist = function () {
      window.asked++;
      return persist.call(this);
    };
  }
  const game = await openUnseen(t, { init });
  await opened(game);
  assert.equal(await game.frame.evaluate('asked'), 0);
  await rollAndPause(game, 20, 20);
  await rollAndPause(game, -20, -20);
  assert.equal(await game.frame.evaluate('asked'), 1);
});

test('plain HTTP is named as the reason for not saving', async (t) => {
  const game = await openUnseen(t);
  // The test's own server answers for this name, which is neither HTTPS nor localhost.
  await game.page.route('http://plumb.test/**', async (route) => {
    const response = await route.fetch({
      url: site.origin + new URL(route.request().url()).pathname,
    });
    await route.fulfill({ response });
  });
  await game.page.goto('http://plumb.test/html/1/');
  assert.equal((await opened(game)).saving, false);
  assert.match(await notice(game), /plain HTTP/);
  await game.start();
});
