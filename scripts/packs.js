// Builds the packs of web/packs.json, for scripts/bundle.js. A pack is one module, so that it arrives
// whole or not at all. web/packs.js opens it.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

/** @typedef {{script?: string, style?: string, markup?: string, data?: string[], prefetch?: boolean}} Definition */
/** @typedef {(options: import('esbuild').BuildOptions) => Promise<{text: string}>} Compile */

const KEYS = ['script', 'style', 'markup', 'data', 'prefetch'];

/** @type {(source: string) => [name: string, file: string][]} */
function filesIn(source) {
  if (!statSync(source).isDirectory()) return [[path.basename(source), source]];
  return readdirSync(source)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => {
      const inner = path.join(source, name);
      const prefix = statSync(inner).isDirectory() ? `${name}/` : '';
      return filesIn(inner).map(
        ([rest, file]) => /** @type {[string, string]} */ ([prefix + rest, file]),
      );
    });
}

// Text goes in as text, which compresses far better than the base64 that all else needs.
/** @param {string[]} sources */
function dataTable(sources) {
  /** @type {Record<string, string | {base64: string}>} */
  const table = {};
  for (const [name, file] of sources.flatMap(filesIn)) {
    if (name in table) throw new Error(`${file}: its pack already has a file called ${name}`);
    const bytes = readFileSync(file);
    table[name] = isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString('base64') };
  }
  return table;
}

/**
 * Leaves to the page each module that the page has too, so that there is one copy of its state.
 * @type {(inPage: Set<string>, shared: Set<string>) => import('esbuild').Plugin}
 */
const sharing = (inPage, shared) => ({
  name: 'share with the page',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path: name, resolveDir }) => {
      const file = path.relative('.', path.resolve(resolveDir, name));
      if (!inPage.has(file)) return undefined;
      shared.add(file);
      return { path: file, external: true };
    });
  },
});

/**
 * Returns the text of each pack, and the page's modules that they import.
 * @param {Record<string, Definition>} definitions
 * @param {Set<string>} inPage the files of the page's own script
 * @param {Compile} compile
 */
export async function buildPacks(definitions, inPage, compile) {
  /** @type {Set<string>} */
  const shared = new Set();
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [name, definition] of Object.entries(definitions)) {
    const { script, style, markup, data = [] } = definition;
    const stray = Object.keys(definition).find((key) => !KEYS.includes(key));
    if (stray) throw new Error(`the pack ${name} has "${stray}", which is none of ${KEYS}`);
    if (script && inPage.has(script))
      throw new Error(`the page imports ${script}, which belongs to the pack ${name}`);
    const plugins = [sharing(inPage, shared)];
    const code = script && (await compile({ entryPoints: [script], format: 'cjs', plugins })).text;
    const css = style && (await compile({ entryPoints: [style] })).text;
    texts[name] = [
      `export const style=${JSON.stringify(css ?? '')};`,
      `export const markup=${JSON.stringify(markup ? readFileSync(markup, 'utf8').replace(/\s*\n\s*/g, '\n') : '')};`,
      `export const data=${JSON.stringify(dataTable(data))};`,
      `export function run(require,module){${code ?? ''}\n}`,
    ].join('\n');
  }
  return { texts, shared: [...shared] };
}

/**
 * The source of an entry that starts the page, and then lends the packs those of its modules.
 * @param {string[]} shared
 */
export const pageEntry = (shared) =>
  [
    `import './web/main.js';`,
    `import { pageModules } from './web/packs.js';`,
    ...shared.map(
      (file, i) => `import * as m${i} from './${file}'; pageModules['${file}'] = m${i};`,
    ),
  ].join('\n');
