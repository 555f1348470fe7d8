// What loads after the first roll, and how it fails.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, test } from 'node:test';
import { ROOT, site, temporaryDirectory } from './support/game.js';
import { openVirtual, press, screenIs, textOf } from './support/player.js';

const RELEASE = site.directory;
const isMap = (url) => /\/map-\w+\.js$/.test(url);

afterEach(() => Object.assign(site, { directory: RELEASE, intercept: null }));

function answerMap(answer) {
  site.intercept = (request, response) => isMap(request.url) && (answer(response) ?? true);
}

const packIs = (game, state) => game.frame.waitForSelector(`#pack[open][data-state=${state}]`);

test('a pack that fails says so, keeps the run, and opens at another try', async (t) => {
  const cached = { 'Cache-Control': 'max-age=3600' };
  const failures = [
    (response) => response.destroy(),
    (response) => response.writeHead(503).end(),
    (response) => response.writeHead(200, cached).end('<h1>Sign in to this network</h1>'),
    (response) => response.writeHead(200, cached).end('export const style="";'),
  ];
  answerMap(failures[0]);
  const game = await openVirtual(t, { framed: true });
  await game.start();
  await press(game, 'map');
  await packIs(game, 'failed');
  const { tick, playing } = await game.state();
  assert.equal(playing, false);
  for (const failure of failures) {
    let asked = false;
    answerMap((response) => ((asked = true), failure(response)));
    await press(game, 'retryPack');
    await packIs(game, 'failed');
    assert.ok(asked);
    assert.match(await textOf(game, '#pack p'), /could not be downloaded/);
  }
  site.intercept = null;
  await press(game, 'retryPack');
  await screenIs(game, 'map');
  assert.equal((await game.state()).tick, tick);
  await press(game, 'back');
  await game.ticks(5);
});

test('a player need not wait for a pack, and is told of a newer release', async (t) => {
  const unanswered = new Promise(answerMap);
  const game = await openVirtual(t);
  await game.start();
  await press(game, 'map');
  await packIs(game, 'loading');
  await press(game, 'back');
  await game.ticks(5);

  await press(game, 'map');
  (await unanswered).writeHead(404).end();
  await packIs(game, 'gone');
  assert.ok(await game.frame.isVisible('#pack [data-do=reload]'));
});

test('a pack that asks for it is fetched once play is under way', async (t) => {
  const game = await openVirtual(t, { framed: true });
  await game.start();
  await game.until(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/map-')),
  );
  site.intercept = (request) => request.socket.destroy();
  await press(game, 'map');
  await screenIs(game, 'map');
});

function bundleWith(packs) {
  const [list, output] = [path.join(temporaryDirectory(), 'packs.json'), temporaryDirectory()];
  writeFileSync(list, JSON.stringify(packs));
  const wasm = process.env.PLUMB_DEV ? 'build/wasm-quick' : 'build/wasm';
  const words = ['scripts/bundle.js', '--packs', list, wasm, output];
  execFileSync(process.execPath, words, { cwd: ROOT, stdio: 'pipe' });
  return output;
}

test('a pack brings data and style, and shares the modules of the page', async (t) => {
  const folder = temporaryDirectory();
  const write = (name, content) => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  };
  const web = path.relative(folder, path.join(ROOT, 'web'));
  const script = `import { loadPack } from '${web}/packs.js';
    import { engine } from '${web}/engine/engine.js';
    export const openMap = () => Object.assign(window, { loadPack, engine });`;
  const files = { 'ring/1.json': Buffer.from('\uFEFF{"name": "café"}\r\n') };
  files['icon.png'] = readFileSync(path.join(ROOT, 'web/static/icon.png'));
  write('levels/ring/1.json', files['ring/1.json']);
  site.directory = bundleWith({
    map: { script: write('map.js', script) },
    extra: {
      style: write('extra.css', 'body { --extra: 7 }'),
      data: [path.join(folder, 'levels'), 'web/static/icon.png'],
    },
  });

  const game = await openVirtual(t);
  await game.start();
  await press(game, 'map');
  await game.until(() => window.engine);
  const got = await game.frame.evaluate(async () => {
    const [pack, again] = await Promise.all([window.loadPack('extra'), window.loadPack('extra')]);
    return {
      once: pack === again,
      style: getComputedStyle(document.body).getPropertyValue('--extra').trim(),
      files: Object.entries(pack.files).map(([name, bytes]) => [name, [...bytes]]),
    };
  });
  const expected = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);
  assert.deepEqual(got, { once: true, style: '7', files: expected });
});

test('the build refuses a pack whose script the page imports', () => {
  assert.throws(() => bundleWith({ map: { script: 'web/dom.js' } }), /the page imports web\/dom/);
});
