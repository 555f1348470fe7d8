// Back, zoom, and messages that must be seen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settled, shownScreen } from './support/menus.js';
import { loaded, openVirtual, press, screenIs } from './support/player.js';

const playing = (game) => game.until(() => window.plumb.state().playing);

const standsOn = (game, entry) => game.until((name) => history.state === `plumb ${name}`, entry);

async function goBack(game) {
  await standsOn(game, 'inner');
  await game.frame.evaluate(() => history.back());
}

test('Back closes a menu or pauses, and leaves only from the title', async (t) => {
  const game = await openVirtual(t, { query: '?world=well&seed=1' });
  await loaded(game);
  await press(game, 'settings');
  await goBack(game);
  await screenIs(game, 'title');
  const entries = await game.frame.evaluate(() => history.length);

  await game.start();
  await goBack(game);
  await screenIs(game, 'pause');
  await press(game, 'settings');
  await goBack(game);
  await screenIs(game, 'pause');
  await goBack(game);
  await playing(game);

  await press(game, 'pause');
  await press(game, 'finish');
  await goBack(game);
  await screenIs(game, 'title');
  assert.equal(await game.frame.evaluate(() => history.length), entries);

  await game.start();
  await game.reload();
  await standsOn(game, 'outer');
  await game.start();
  await press(game, 'pause');
  await press(game, 'title');
  await standsOn(game, 'outer');
  await game.page.goBack();
  assert.equal(game.page.url(), 'about:blank');
});

test('a frame adds nothing to the history of the page around it', async (t) => {
  const game = await openVirtual(t, { framed: true });
  const entries = () => game.page.evaluate(() => history.length);
  const before = await entries();
  await game.start();
  await press(game, 'pause');
  assert.equal(await entries(), before);
});

async function pinch(game) {
  await settled(game);
  await game.touch('Start', [170, 200], [220, 200]);
  for (let step = 10; step <= 100; step += 10)
    await game.touch('Move', [170 - step, 200], [220 + step, 200]);
  await game.touch('End');
}

const zoom = (game) => game.page.evaluate(() => visualViewport.scale);

test('a pinched menu grows, and play goes on at its usual size', async (t) => {
  const game = await openVirtual(t);
  await game.start();
  for (let round = 0; round < 2; round++) {
    await game.page.keyboard.press('Escape');
    await pinch(game);
    await game.until(() => visualViewport.scale > 1.5);
    await game.page.keyboard.press('Escape');
    await playing(game);
    assert.equal(await zoom(game), 1);
  }
});

test('where the zoom cannot be undone, the game pauses and says so in view', async (t) => {
  const init = () =>
    Object.defineProperty(HTMLMetaElement.prototype, 'content', { get: () => '', set() {} });
  const game = await openVirtual(t, { init });
  await game.start();
  await press(game, 'pause');
  await pinch(game);
  await game.page.keyboard.press('Escape');
  await game.frame.waitForSelector('#notice-zoom');
  assert.equal(await shownScreen(game), 'pause');
  const inView = await game.frame.evaluate(() => {
    const { left, right, top, bottom } = document
      .querySelector('#notice-zoom')
      .getBoundingClientRect();
    const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
    return left >= x && right <= x + width && top >= y && bottom <= y + height;
  });
  assert.ok(inView);
});

test('in a frame a pinch enlarges the menus’ text, and never the page around it', async (t) => {
  const game = await openVirtual(t, { framed: true });
  const textSize = () =>
    game.frame.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  await game.start();
  const usual = await textSize();
  await press(game, 'pause');
  await pinch(game);
  assert.deepEqual([await textSize(), await zoom(game)], [2 * usual, 1]);
  await press(game, 'resume');
  assert.equal(await textSize(), usual);
});

test('a message in a menu comes into view, clear of Done', async (t) => {
  const game = await openVirtual(t, { viewport: { width: 360, height: 740 } });
  await loaded(game);
  await press(game, 'settings');
  for (const [width, height] of [
    [360, 740],
    [320, 568],
    [844, 390],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.frame.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => setTimeout(resolve, 400)); // Until the new layout has settled.
      document.querySelector('#save-result').replaceChildren();
      document.querySelector('#settings').scrollTop = 0;
    });
    await game.frame.setInputFiles('#save-file', {
      name: 'a.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`${width}`),
    });
    await game.until(() => document.querySelector('#save-result').textContent);
    await settled(game);
    const uncovered = await game.frame.evaluate(() => {
      const line = document.querySelector('#save-result');
      const { left, width, top, bottom } = line.getBoundingClientRect();
      return [top + 1, bottom - 1].map(
        (y) => document.elementFromPoint(left + width / 2, y) === line,
      );
    });
    assert.deepEqual(uncovered, [true, true], `${width}x${height}`);
  }
});
