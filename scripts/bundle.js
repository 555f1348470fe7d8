// Makes the files that a browser is served: node scripts/bundle.js [--quick] WASM_DIR OUT_DIR
//
// The style, the shaders and every script go inside index.html, whose <head> starts the wasm's download. So a
// start takes two requests that overlap, and the menu works before the second has ended. The wasm
// is named by its content, so that no cache can pair it with another version's page. What
// stands in web/static/ is copied as it is.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { minify_sync as minify } from 'terser';
import { optionalText } from '../web/text/text.js';

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' } },
  allowPositionals: true,
});
const [wasmDirectory, outDirectory] = positionals;

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest();

/** @param {string | Buffer} content */
const shortHash = (content) => sha256(content).toString('hex', 0, 5);

/** @type {(entry: string, define?: Record<string, string>) => string} */
function compile(entry, define) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    define,
    bundle: true,
    write: false,
    format: 'esm',
    charset: 'utf8',
    minify: !values.quick,
    target: ['safari15.4', 'chrome100', 'firefox100'],
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    alias: { 'emscripten-game': path.resolve(wasmDirectory, 'game.js') },
  });
  const text = outputFiles[0].text.trim();
  if (values.quick || entry.endsWith('.css')) return text;
  // A second minifier finds another kilobyte.
  return String(minify(text, { module: true, ecma: 2020, compress: { passes: 2 } }).code);
}

// Without what only a human reader needs. A line that begins with # must keep its end.
/** @param {string} name */
const shaderText = (name) =>
  readFileSync(`assets/shaders/${name}`, 'utf8')
    .replace(/\/\/.*/g, '')
    .split('\n')
    .map((line) =>
      line.startsWith('#') ? `\n${line}\n` : line.replace(/ *([^\w ]) */g, '$1').trim(),
    )
    .join('')
    .trimStart();

/** @type {(html: string, tag: RegExp, replacement: string) => string} */
function replaceTag(html, tag, replacement) {
  if (!tag.test(html)) throw new Error(`web/index.html has no tag that matches ${tag}`);
  return html.replace(tag, () => replacement);
}

/** @param {string} wasmName */
function page(wasmName) {
  const html = readFileSync('web/index.html', 'utf8')
    .replace(/<!--[^]*?-->/g, '')
    .replace(/{{(.*?)}}/g, (_, key) => optionalText(key)) // For readers that run no script.
    .replace(/\s*\n\s*/g, '\n');
  const download = `<script>(wasmDownload=fetch("${wasmName}")).catch(()=>{})</script>`;
  const style = `<style>${compile('web/style.css')}</style>`;
  const shaders = readdirSync('assets/shaders').map((name) => [name, shaderText(name)]);
  const SHADERS = JSON.stringify(Object.fromEntries(shaders));
  const script = `<script type="module">${compile('web/main.js', { SHADERS })}</script>`;
  const styled = replaceTag(
    html,
    /<link rel="stylesheet" href="style.css" ?\/?>/,
    download + style,
  );
  return replaceTag(styled, /<script type="module" src="main.js"><\/script>/, script);
}

/** @type {(stamp: string, kept: Record<string, string | Buffer>) => string} */
function serviceWorker(stamp, kept) {
  const hashes = Object.keys(kept).map((name) => [
    name,
    `sha256-${sha256(kept[name]).toString('base64')}`,
  ]);
  const release = { stamp, integrity: Object.fromEntries(hashes) };
  return compile('web/service-worker.js', { RELEASE: JSON.stringify(release) });
}

const wasm = readFileSync(path.join(wasmDirectory, 'game.wasm'));
const wasmName = `plumb-${shortHash(wasm)}.wasm`;
const html = page(wasmName);
const stamp = `release ${shortHash(html)}`;

/** @type {Record<string, string | Buffer>} */
const files = { [wasmName]: wasm };
for (const name of readdirSync('web/static')) files[name] = readFileSync(`web/static/${name}`);
files['service-worker.js'] = serviceWorker(stamp, files);
files['index.html'] = `${html}<!-- ${stamp} -->\n`;

rmSync(outDirectory, { recursive: true, force: true });
mkdirSync(outDirectory, { recursive: true });
for (const [name, content] of Object.entries(files)) {
  writeFileSync(path.join(outDirectory, name), content);
}
