// ESLint holds the order of web/'s folders, and keeps the wasm to one of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';

const eslint = new ESLint({ cwd: fileURLToPath(new URL('../..', import.meta.url)) });

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(source, { filePath });
  return messages.some(({ ruleId }) => ruleId.startsWith('no-restricted-'));
}

test('a folder imports only those before it, and only engine/ has the wasm', async () => {
  for (const [file, source, refused] of [
    ['web/screens/a.js', "import '../storage/text.js'", false],
    ['web/screens/a.js', "import '../dom.js'", false],
    ['web/screens/a.js', "import '../hud/hud.js'", true],
    ['web/screens/a.js', "import '../main.js'", true],
    ['web/engine/a.js', "import '../dom.js'", true],
    ['web/dom.js', "import './screens/screens.js'", true],
    ['web/unplaced/a.js', "import '../dom.js'", true],
    ['web/hud/a.js', "import { engine } from '../engine/engine.js'", false],
    ['web/hud/a.js', "import { wasm } from '../engine/engine.js'", true],
    ['web/main.js', "import { bind } from '#c'", true],
    ['web/main.js', "import 'emscripten-game'", true],
    ['web/main.js', 'WebAssembly.compile()', true],
    ['web/engine/a.js', "import 'emscripten-game'; WebAssembly.compile()", false],
  ])
    assert.equal(await isRefused(file, source), refused, `${file}: ${source}`);
});
