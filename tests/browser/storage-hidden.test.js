// A page that is really hidden, or frozen, as at every switch of apps on a phone.
import assert from 'node:assert/strict';
import test from 'node:test';
import { openBareBrowser } from './support/bare-browser.js';
import { sameSpot } from './support/saves.js';

const NO_WRITER = 'navigator.locks.query().then(({ held }) => held.length === 0)';

// Plays from the title, and leaves the ball rolling some way from where it was.
async function roll(tab, key) {
  await tab.evaluate('document.querySelector("#start").click()');
  await tab.until('plumb.state().playing');
  const { x } = await tab.state();
  await tab.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code: key });
  await tab.until(`Math.abs(plumb.state().x - ${x}) > 0.3`);
  await tab.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code: key });
}

test('a page that is really hidden', async (t) => {
  const newTab = openBareBrowser(t);
  const cover = await newTab(null);
  async function hide(tab) {
    await cover.show();
    await tab.until('document.hidden');
    await tab.until(NO_WRITER);
    return tab.state();
  }

  const firstVisit = await newTab();
  await roll(firstVisit, 'ArrowRight');
  const left = await hide(firstVisit);
  await firstVisit.close();
  const game = await newTab();

  await t.test('has stored its play', async () => assert.ok(sameSpot(await game.state(), left)));

  await t.test('counts back in on a later visit, frozen or not, and loads nothing', async () => {
    await roll(game, 'ArrowLeft');
    for (const frozen of [false, true]) {
      const { tick, playing } = await hide(game);
      assert.equal(playing, false);
      if (frozen) await game.freeze().then(game.thaw);
      await game.show();
      await game.until(`plumb.state().playing && plumb.state().tick > ${tick}`);
      assert.doesNotMatch(await game.notice(), /sav/);
    }
  });

  await t.test('follows what was played elsewhere while it was frozen', async () => {
    await hide(game);
    await game.freeze();
    const other = await newTab();
    await roll(other, 'ArrowRight');
    const latest = await hide(other);
    await other.evaluate('new Promise((resolve) => setTimeout(resolve, 1000))'); // For its write.
    await other.close();
    await game.thaw();
    await game.show();
    await game.until('document.querySelector("#notices").textContent.includes("latest save")');
    assert.ok(sameSpot(await game.state(), latest));
  });

  await t.test('is passed over if it froze with the lock, and undoes nothing later', async () => {
    await game.evaluate(
      'addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true)',
    );
    await game.freeze();
    const other = await newTab();
    await other.until('plumb.state().saving');
    await roll(other, 'ArrowLeft');
    const latest = await hide(other);
    await other.close();
    await game.thaw();
    await game.evaluate('dispatchEvent(new Event("pagehide"))');
    const found = await (await newTab()).state();
    assert.ok(sameSpot(found, latest), JSON.stringify([found, latest, await game.state()]));
  });
});
