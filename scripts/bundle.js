// Makes the files that a browser is served:
//   node scripts/bundle.js [--quick] [--packs FILE] [--site ADDRESS] WASM_DIR OUT_DIR
//
// The style, the shaders and every script go inside index.html, whose <head> starts the wasm's download. So a
// start takes two requests that overlap, and the menu works before the second has ended. The wasm
// and the packs are named by their content, so that no cache can pair them with another version's
// page. What stands in web/static/ is copied as it is.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { minify_sync as minify } from 'terser';
import { optionalText } from '../web/text/text.js';
import { ESBUILD_TARGET } from './browsers.js';
import { buildPacks, pageEntry } from './packs.js';

const TRANSLATIONS = 'web/text/translations';

const { values, positionals } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    packs: { type: 'string', default: 'web/packs.json' },
    site: { type: 'string' },
  },
  allowPositionals: true,
});
const [wasmDirectory, outDirectory] = positionals;
const site = values.site ? new URL(values.site.replace(/(index\.html|\/)*$/, '/')).href : '';

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest();

/** @param {string | Buffer} content */
const shortHash = (content) => sha256(content).toString('hex', 0, 5);

/**
 * Returns the code, and the files that went into it.
 * @param {import('esbuild').BuildOptions} options
 */
async function compile(options) {
  const { outputFiles, metafile } = await build({
    format: 'esm',
    charset: 'utf8',
    minify: !values.quick,
    target: ESBUILD_TARGET,
    loader: { '.svg': 'dataurl', '.png': 'dataurl', '.woff2': 'dataurl' },
    alias: { 'emscripten-game': path.resolve(wasmDirectory, 'game.js') },
    ...options,
    bundle: true,
    write: false,
    metafile: true,
  });
  return { text: outputFiles[0].text.trim(), inputs: new Set(Object.keys(metafile.inputs)) };
}

// A second minifier finds another kilobyte.
/** @param {{text: string}} script */
const squeeze = ({ text }) =>
  values.quick
    ? text
    : String(minify(text, { module: true, ecma: 2020, compress: { passes: 2 } }).code);

/** @type {(html: string, tag: RegExp, replacement: string) => string} */
function replaceTag(html, tag, replacement) {
  if (!tag.test(html)) throw new Error(`web/index.html has no tag that matches ${tag}`);
  return html.replace(tag, () => replacement);
}

/** @type {(wasmName: string, manifest: typeof PACKS, shared: string[]) => Promise<string>} */
async function page(wasmName, manifest, shared) {
  const html = readFileSync('web/index.html', 'utf8')
    .replace(/<!--[^]*?-->/g, '')
    .replaceAll('%SITE%', site)
    .replace(/{{(.*?)}}/g, (_, key) => optionalText(key)) // For readers that run no script.
    .replace(/\s*\n\s*/g, '\n');
  const download = `<script>(wasmDownload=fetch("${wasmName}")).catch(()=>{})</script>`;
  const style = `<style>${(await compile({ entryPoints: ['web/style.css'] })).text}</style>`;
  const code = await compile({
    stdin: { contents: pageEntry(shared), resolveDir: '.' },
    define: { PACKS: JSON.stringify(manifest) },
  });
  const script = `<script type="module">${squeeze(code)}</script>`;
  const styled = replaceTag(
    html,
    /<link rel="stylesheet" href="style.css" ?\/?>/,
    download + style,
  );
  return replaceTag(styled, /<script type="module" src="main.js"><\/script>/, script);
}

/** @type {(stamp: string, kept: Record<string, string | Buffer>) => Promise<string>} */
async function serviceWorker(stamp, kept) {
  const hashes = Object.keys(kept).map((name) => [
    name,
    `sha256-${sha256(kept[name]).toString('base64')}`,
  ]);
  const release = { stamp, integrity: Object.fromEntries(hashes) };
  const define = { RELEASE: JSON.stringify(release) };
  return squeeze(await compile({ entryPoints: ['web/service-worker.js'], define }));
}

/** @type {Record<string, string | Buffer>} */
const files = {};

/** @type {(stem: string, extension: string, content: string | Buffer) => string} */
function addByContent(stem, extension, content) {
  const name = `${stem}-${shortHash(content)}.${extension}`;
  files[name] = content;
  return name;
}

const definitions = JSON.parse(readFileSync(values.packs, 'utf8'));
for (const file of readdirSync(TRANSLATIONS))
  definitions[`language-${path.parse(file).name}`] = { data: [path.join(TRANSLATIONS, file)] };
const { inputs } = await compile({ entryPoints: ['web/main.js'] });
const { texts, shared } = await buildPacks(definitions, inputs, compile);
/** @type {typeof PACKS} */
const manifest = {};
for (const [name, text] of Object.entries(texts))
  manifest[name] = { file: addByContent(name, 'js', text), prefetch: definitions[name].prefetch };

const wasmName = addByContent('plumb', 'wasm', readFileSync(path.join(wasmDirectory, 'game.wasm')));
const html = await page(wasmName, manifest, shared);
const stamp = `release ${shortHash(html)}`;

for (const name of readdirSync('web/static')) files[name] = readFileSync(`web/static/${name}`);
files['service-worker.js'] = await serviceWorker(stamp, files);
files['index.html'] = `${html}<!-- ${stamp} -->\n`;

rmSync(outDirectory, { recursive: true, force: true });
mkdirSync(outDirectory, { recursive: true });
for (const [name, content] of Object.entries(files)) {
  writeFileSync(path.join(outDirectory, name), content);
}
