// When the picture, the download, the sound or the clock fails: recovery, or a plain message.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { openGame } from './support/game.js';
import { openVirtual, press, screenIs, textOf } from './support/player.js';

// The ball is bright and near the middle. A dead canvas is one flat colour.
async function assertPicture(game) {
  const clip = { x: 80, y: 204, width: 160, height: 160 };
  const { data } = PNG.sync.read(await game.page.screenshot({ clip }));
  const reds = new Set(data.filter((_, i) => i % 4 === 0));
  assert.ok(reds.size > 100 && Math.max(...reds) > 230, `${reds.size} shades`);
}

function loseContext() {
  const gl = document.querySelector('#game').getContext('webgl2');
  window.loser = gl.getExtension('WEBGL_lose_context');
  window.loser.loseContext();
}

test('the picture survives a lost context and a canvas of no size', async (t) => {
  const game = await openGame(t, { query: '?seed=1', viewport: { width: 320, height: 568 } });
  await game.start();
  await game.frame.evaluate(loseContext);
  await screenIs(game, 'failure');
  assert.equal((await game.state()).playing, false);
  await game.frame.evaluate(() => window.loser.restoreContext());
  await press(game, 'resume');
  await game.ticks(40);
  await assertPicture(game);

  for (const style of ['width: 0; height: 0', '']) {
    await game.frame.evaluate((css) => void (document.querySelector('#game').style = css), style);
    await game.ticks(10);
  }
  await assertPicture(game);
});

test('without WebGL 2 the page says so', async (t) => {
  const game = await openGame(t, { init: 'HTMLCanvasElement.prototype.getContext = () => null' });
  await screenIs(game, 'failure');
  assert.match(await textOf(game, '#failure p'), /needs WebGL 2/);
});

// Spoils every shader that has `word` in it.
const spoilShaders = (word) => `{
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.includes('${word}') ? source + 'spoilt' : source);
  };
}`;

test('a shader that fails stops play, in words, and ?diagnostics has its log', async (t) => {
  // One that the first picture needs, and one that is compiled only on reaching the Well.
  for (const [word, query, program] of [
    ['engraving', '?diagnostics', 'shape, ball'],
    ['Slab block = slab_at(wall.at', '?diagnostics&world=well', 'paving, brick'],
  ]) {
    const game = await openGame(t, { query, init: spoilShaders(word) });
    await screenIs(game, 'failure');
    assert.match(await textOf(game, '#failure p'), /could not draw/);
    assert.equal((await game.state()).playing, false);
    await game.until(() => document.querySelector('#diagnostics').value.includes('ERROR'));
    assert.match(
      await game.frame.inputValue('#diagnostics'),
      RegExp(`graphics: .*SwiftShader.*\n${program}\nERROR`),
    );
  }
});

test('a context lost during the download comes back', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const before = ({ page }) =>
    page.route('**/*.wasm', (route) => held.then(() => route.continue()));
  const viewport = { width: 320, height: 568 };
  const game = await openGame(t, { query: '?seed=1', viewport, before });
  await game.frame.evaluate(loseContext);
  await screenIs(game, 'failure');
  const downloaded = game.page.waitForEvent('requestfinished');
  release();
  await downloaded;
  await game.frame.evaluate(() => window.loser.restoreContext());
  await game.start();
  await game.ticks(40);
  await assertPicture(game);
});

test('a failed download is named, and Reload mends it', async (t) => {
  const faults = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 404, body: 'Gone' }),
  ];
  const before = ({ page }) =>
    page.route('**/*.wasm', (route) => (faults.length ? faults.shift()(route) : route.continue()));
  const game = await openVirtual(t, { before });
  for (let i = 0; i < 2; i++) {
    await screenIs(game, 'failure');
    assert.match(await textOf(game, '#failure p'), /could not be downloaded/);
    await Promise.all([game.page.waitForEvent('load'), press(game, 'reload')]);
  }
  await game.start();
});

test('after an hour asleep, with the sound interrupted, play goes on from where it was', async (t) => {
  const init = () => {
    window.AudioContext = class extends AudioContext {
      constructor(...args) {
        super(...args);
        window.audio = this;
      }
    };
  };
  const game = await openVirtual(t, { query: '?seed=1', init });
  await game.start();
  await game.until(() => window.audio?.state === 'running');
  const skipped = await game.frame.evaluate(async () => {
    await window.audio.suspend();
    const { tick } = window.plumb.state();
    const now = performance.now;
    performance.now = () => now() + 3_600_000;
    await new Promise(requestAnimationFrame);
    return window.plumb.state().tick - tick;
  });
  assert.ok(skipped > 0 && skipped <= 8, `${skipped} ticks`);
  await game.ticks(10);
  await game.page.touchscreen.tap(200, 500);
  await game.until(() => window.audio.state === 'running');
});

test('rolling writes nothing to the document, and holds the wake lock', async (t) => {
  const init = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  };
  const game = await openVirtual(t, { query: '?seed=1', init });
  await game.start();
  await game.ticks(2);
  await game.frame.evaluate(() => {
    window.writes = [];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((list) =>
      window.writes.push(...list.map(({ target }) => target.id)),
    ).observe(document.querySelector('#hud'), everything);
  });
  const from = await game.state();
  await game.tilt(0, 1);
  await game.until((x) => window.plumb.state().x > x + 0.1, from.x);
  assert.deepEqual(await game.frame.evaluate(() => [window.writes, window.locks]), [[], 1]);
  await press(game, 'pause');
  await game.until(() => window.locks === 0);
});

test('?diagnostics shows the sensors, the permissions, the storage and the frames', async (t) => {
  const game = await openVirtual(t, { query: '?diagnostics' });
  await game.start();
  await game.tilt(12, -3);
  await game.until(() =>
    document.querySelector('#diagnostics').value.includes('deviceorientation 12.0 -3.0'),
  );
  const text = await game.frame.inputValue('#diagnostics');
  assert.match(text, /permission: orientation granted, motion granted\nstorage: saving/);
  assert.match(text, /frame ms: mean \d/);
});
