// The servers behind `make play` and `make phone`, both kept on loopback.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { test } from 'node:test';
import { openGame, ROOT, site, temporaryDirectory } from './support/game.js';

const SERVE = path.join(ROOT, 'scripts/serve.js');

async function serve(t, ...args) {
  const server = spawn(process.execPath, [SERVE, ...args], { cwd: temporaryDirectory() });
  t.after(() => server.kill());
  let output = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const url = /Plumb is at (\S+)/.exec(output)?.[1];
    if (url) return { url, output };
  }
  assert.fail(`the server ended: ${output}`);
}

test('make play serves the game on loopback, and steps aside from a busy port', async (t) => {
  const busy = new URL(site.origin).port;
  const { url, output } = await serve(t, site.directory, '--port', busy);
  assert.match(output, /is busy/);
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.match(await (await fetch(url)).text(), /id="start"/);
});

test('nothing outside the directory is served', async (t) => {
  const parent = temporaryDirectory();
  writeFileSync(path.join(parent, 'private.txt'), 'private');
  const { url } = await serve(t, path.join(parent, 'web'), '--port', '0');
  for (const target of ['/../private.txt', '/..%2Fprivate.txt', '/..']) {
    const [response] = await once(get(url, { path: target }), 'response');
    assert.equal(response.resume().statusCode, 404, target);
  }
});

test('make phone shows a QR code, and the game plays over its HTTPS', async (t) => {
  const options = ['--phone', '--address', '127.0.0.1', '--port', '0'];
  const { url, output } = await serve(t, site.directory, ...options);
  assert.match(url, /^https:/);
  assert.match(output, /[▀▄█ ]{25}/);
  const game = await openGame(t, { ignoreHTTPSErrors: true });
  await game.page.goto(url);
  await game.start();
  await game.ticks(5);
});

test('make phone names a bad address', () => {
  const { status, stderr } = spawnSync(process.execPath, [SERVE, '.', '--phone', '--address', 'x']);
  assert.equal(status, 1);
  assert.match(String(stderr), /"x" is not an IPv4 address/);
});
