// Makes the files that a browser is served: node scripts/bundle.js [--quick] WASM_DIR OUT_DIR
//
// The style and every script go inside index.html, whose <head> starts the wasm's download. So a
// start takes two requests that overlap, and the menu works before the second has ended. The wasm
// is named by its content, so that no cache can pair it with another version's page.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const [wasmDirectory, outDirectory] = positionals;

/** @param {string | Buffer} content */
const digest = (content) => createHash('sha256').update(content).digest('hex').slice(0, 10);

/** @param {string} entry */
function compile(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    charset: 'utf8',
    minify: !values.quick,
    target: ['safari15.4', 'chrome100', 'firefox100'],
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    alias: { 'emscripten-game': path.resolve(wasmDirectory, 'game.js') },
  });
  return outputFiles[0].text.trim();
}

/** @type {(html: string, tag: RegExp, replacement: string) => string} */
function replaceTag(html, tag, replacement) {
  if (!tag.test(html)) throw new Error(`web/index.html has no tag that matches ${tag}`);
  return html.replace(tag, () => replacement);
}

/** @param {string} wasmName */
function page(wasmName) {
  const html = readFileSync('web/index.html', 'utf8')
    .replace(/<!--[^]*?-->/g, '')
    .replace(/\s*\n\s*/g, '\n');
  const download = `<script>(wasmDownload=fetch("${wasmName}")).catch(()=>{})</script>`;
  const style = `<style>${compile('web/style.css')}</style>`;
  const script = `<script type="module">${compile('web/main.js')}</script>`;
  const styled = replaceTag(
    html,
    /<link rel="stylesheet" href="style.css" ?\/?>/,
    download + style,
  );
  return replaceTag(styled, /<script type="module" src="main.js"><\/script>/, script);
}

const wasm = readFileSync(path.join(wasmDirectory, 'game.wasm'));
const wasmName = `plumb-${digest(wasm)}.wasm`;
const files = { 'index.html': page(wasmName), [wasmName]: wasm };

rmSync(outDirectory, { recursive: true, force: true });
mkdirSync(outDirectory, { recursive: true });
for (const [name, content] of Object.entries(files)) {
  writeFileSync(path.join(outDirectory, name), content);
}
