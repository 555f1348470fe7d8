/* global PACKS */
// Loads what the first roll does not need. web/packs.json says what each pack holds, and
// screens/pack.js is for a player who waits for one.
import { $, dress, element } from './dom.js';

/**
 * @typedef {object} Pack Its style and its markup, if it has them, are by now in the document.
 * @property {any} script the exports of its script
 * @property {Record<string, Uint8Array>} files its data, by path within each folder that it names
 */

const PATIENCE_MS = 30_000;

/** @type {Record<string, object>} The modules that packs import from the page. The build fills it. */
export const pageModules = {};

// The server has no such file, because it now has a newer release than this page.
export class PackGoneError extends Error {}

/** @param {string} name */
async function download(name) {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(), PATIENCE_MS);
  let address = '';
  try {
    const response = await fetch(PACKS[name].file, {
      signal: stall.signal,
      cache: failed.has(name) ? 'reload' : 'default',
    });
    if (response.status === 404) throw new PackGoneError(name);
    if (!response.ok) throw new Error(`${response.status} for the pack ${name}`);
    // A browser remembers that an import failed, so each try needs an address of its own.
    address = URL.createObjectURL(new Blob([await response.blob()], { type: 'text/javascript' }));
    const pack = await import(address);
    if (!pack.run) throw new Error(`the pack ${name} is cut short`);
    return pack;
  } finally {
    clearTimeout(timer);
    URL.revokeObjectURL(address);
  }
}

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();
/** @type {Set<string>} The browser's cache may hold a damaged copy of these. */
const failed = new Set();
/** @type {Map<string, Pack>} */
const opened = new Map();

/** @param {string} name */
function downloadOnce(name) {
  const begun =
    downloads.get(name) ??
    download(name).catch((error) => {
      downloads.delete(name);
      failed.add(name);
      throw error;
    });
  downloads.set(name, begun);
  return begun;
}

/** @param {string | {base64: string}} file */
const bytesOf = (file) =>
  typeof file === 'string'
    ? new TextEncoder().encode(file)
    : Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));

/** @type {(downloaded: any) => Pack} */
function unpack({ style, markup, data, run }) {
  if (style) document.head.appendChild(document.createElement('style')).append(style);
  const module = { exports: {} };
  const dialogs = element('div', { innerHTML: markup });
  $('#notices').before(dialogs);
  run((/** @type {string} */ file) => pageModules[file], module);
  dress(dialogs);
  const files = Object.entries(data).map(([name, file]) => [name, bytesOf(file)]);
  return { script: module.exports, files: Object.fromEntries(files) };
}

/** @param {string} name */
export const openedPack = (name) => opened.get(name);

/**
 * Its script runs once, however often this is called. After a failure, another call tries again.
 * @param {string} name a key of web/packs.json
 */
export async function loadPack(name) {
  const downloaded = await downloadOnce(name);
  const pack = opened.get(name) ?? unpack(downloaded);
  opened.set(name, pack);
  return pack;
}

// Downloads the packs that ask for it, and runs none. A failure is told when the pack is wanted.
export async function prefetchPacks() {
  for (const [name, { prefetch }] of Object.entries(PACKS))
    if (prefetch) await downloadOnce(name).catch(() => {});
}
