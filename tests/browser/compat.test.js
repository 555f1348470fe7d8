// The linter that holds the sources to the oldest browsers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT, temporaryDirectory } from './support/site.js';

const TOO_NEW = {
  'new.js': [
    '[1].findLastIndex(Boolean);',
    'new Uint8Array(1).toReversed();',
    "document.body.style.translate = '1px';",
    'document.body.checkVisibility();',
    'AbortSignal.timeout(1);',
    "new CompressionStream('gzip');",
    'const { userActivation } = navigator;',
  ],
  'new.css': [
    'a { scale: 2 }',
    'a:has(b) {}',
    'a { height: 100dvh }',
    'a { color: color-mix(in srgb, red, blue) }',
    'a { overflow: clip }',
    '@container (min-width: 1px) {}',
  ],
};
const FINE = {
  'new.js': '[1].at(0); new DOMMatrix().translate(1); document.body.checkVisibility?.();',
  'new.css': 'a:is(b) { user-select: none; inset: 0; width: min(1vh, 1rem) }',
};

test('it names each line that an old browser would fail on, and no other', () => {
  const folder = temporaryDirectory();
  const files = Object.keys(TOO_NEW).map((name) => {
    writeFileSync(path.join(folder, name), [...TOO_NEW[name], FINE[name]].join('\n'));
    return path.join(folder, name);
  });
  const options = { cwd: ROOT, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/compat.js', ...files], options);
  const expected = Object.entries(TOO_NEW).flatMap(([name, lines]) =>
    lines.map((_, i) => `${name}:${i + 1}`),
  );
  assert.deepEqual(new Set(stderr.match(/new\.\w+:\d+/g)), new Set(expected));
  assert.equal(status, 1);
});
