// Reaches the game's save from outside it, as the tests of storage need to.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { saveToText } from '../../../web/storage/text.js';
import { openGame, ROOT as REPOSITORY, sleep, site, temporaryDirectory } from './game.js';
import { drawNothing, virtualDisplay } from './frames.js';
import { inputsOf, playInputs, recordPilot } from './runs.js';
import { setHidden } from './visibility.js';

const ROOT = '/plumb-tilt-labyrinth';

// As openGame. No test of storage looks at the picture, and drawing it in software is most of the cost.
export const openUnseen = (t, { init = () => {}, ...options } = {}) =>
  openGame(t, { deviceScaleFactor: 0.25, init: `(${drawNothing})(); (${init})();`, ...options });

// Leaves the game for a bare page of its origin.
export const leave = (game) => game.page.goto(`${site.origin}/html/1/licences.txt`);

// Runs in the page. Stores `changes`, where null deletes a file, and returns every file.
async function exchangeFiles([root, changes]) {
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = (window.realOpen ?? indexedDB.open).call(indexedDB, root, 21);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('FILE_DATA').createIndex('timestamp', 'timestamp');
  const database = await result(opening);
  const store = database.transaction('FILE_DATA', 'readwrite').objectStore('FILE_DATA');
  for (const [name, text] of Object.entries(changes)) {
    const contents = Uint8Array.from(atob(text ?? ''), (character) => character.charCodeAt(0));
    if (text === null) store.delete(`${root}/${name}`);
    else store.put({ timestamp: new Date(), mode: 0o100666, contents }, `${root}/${name}`);
  }
  const [paths, entries] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  database.close();
  return paths.map((path, i) => [path.slice(root.length + 1), entries[i].contents.join()]);
}

// Files are an object of Buffers, by name.
export async function storedFiles(game, changes = {}) {
  const texts = Object.entries(changes).map(([name, bytes]) => [
    name,
    bytes && bytes.toString('base64'),
  ]);
  const files = await game.frame.evaluate(exchangeFiles, [ROOT, Object.fromEntries(texts)]);
  return Object.fromEntries(
    files.map(([name, list]) => [name, Buffer.from(JSON.parse(`[${list}]`))]),
  );
}

// Leaves the game, and makes storage hold just these files.
export async function plant(game, files) {
  await leave(game);
  const old = Object.keys(await storedFiles(game)).map((name) => [name, null]);
  await storedFiles(game, { ...Object.fromEntries(old), ...files });
}

// Waits until the game has a labyrinth, and returns its state.
export async function opened(game) {
  await game.until(() => window.plumb.state().seed !== '');
  return game.state();
}

export const ENDED = 6; // As a count of seals: all five, and then the last Well.

// The export of a save that was made natively, with this many rooms seen and seals won.
export function madeSave(seed, rooms, seals = 0) {
  const file = path.join(temporaryDirectory(), 'save');
  const maker = path.join(REPOSITORY, 'build/native/bench_save');
  execFileSync(maker, [seed, `${rooms}`, file, `${seals}`]);
  return saveToText(readFileSync(file));
}

export const asFile = (contents) => ({
  name: 'save.txt',
  mimeType: 'text/plain',
  buffer: Buffer.from(contents),
});

export async function importMade(game, seed, rooms, seals) {
  await opened(game);
  await game.frame.setInputFiles('#save-file', asFile(madeSave(seed, rooms, seals)));
  await game.until((wanted) => window.plumb.state().seed === wanted, seed);
}

// In the settings, picks a file by the browser's own picker.
export async function pickSave(game, contents) {
  await game.frame.$eval('#save-result', (line) => (line.textContent = ''));
  const picker = game.page.waitForEvent('filechooser');
  await game.frame.click('#save-import-file');
  await (await picker).setFiles(asFile(contents));
}

// The same, and returns the answer.
export async function importFile(game, contents) {
  await pickSave(game, contents);
  return game.frame.textContent('#save-result:not(:empty)');
}

export async function exportText(game) {
  await game.frame.click('#save-export-text');
  return game.frame.inputValue('#save-text');
}

export const VAULT = '?world=vault&seed=oak&difficulty=1';

// As openUnseen, with a display that winVault can hurry.
export const openRacer = (t, options) => openUnseen(t, { init: virtualDisplay, ...options });

// Plays the course that VAULT has opened up to its result, or until `done` holds in the page.
export async function winVault(game, done) {
  const inputs = inputsOf(recordPilot('vault', 'oak', '--difficulty', '1'));
  await opened(game);
  await playInputs(game, '#start', inputs, { done });
}

// From the title, reads the records screen.
export async function recordsText(game) {
  await game.frame.click('#title [data-do=records]');
  const text = await game.frame.textContent('#records[open]');
  await game.frame.click('#records [data-do=back]');
  return text;
}

// Hiding the page stores at once, and then lets the lock go.
export async function storeNow(game) {
  await setHidden(game, true);
  await game.frame.evaluate(() => navigator.locks.request('plumb-tilt-labyrinth', () => {}));
}

export const becomesSaving = (game, wanted) =>
  game.until((value) => window.plumb.state().saving === value, wanted);

export const notice = (game) => game.frame.locator('#notices').textContent();

// Steers for a moment from wherever the game is, and pauses. Returns the state.
export async function rollAndPause(game, beta, gamma) {
  if (await game.frame.isVisible('#start')) await game.start();
  else await game.frame.click('#pause [data-do=resume]');
  await game.until(() => window.plumb.state().playing);
  await game.ticks(15);
  const from = await game.state();
  await game.tilt(beta, gamma);
  await game.until(({ x, y }) => Math.hypot(plumb.state().x - x, plumb.state().y - y) > 0.3, from);
  await game.page.keyboard.press('Escape');
  await game.tilt(0, 0);
  return game.state();
}

// Prompts the game to store any change, without waiting for its timer, and gives it time to.
export async function oneSave(game) {
  await game.frame.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  await sleep(300);
  await storedFiles(game); // This queues behind its write.
}

export const sameSpot = (a, b) => a.seed === b.seed && Math.hypot(a.x - b.x, a.y - b.y) < 0.01;

// The file with another version number and a checksum to match, as docs/formats.md describes.
export function withVersion(file, version) {
  const wrap = (value) => BigInt.asUintN(64, value);
  const bytes = Buffer.from(file);
  bytes[5] = version;
  let z = 0xcbf29ce484222325n;
  for (const byte of bytes.subarray(0, -8)) z = wrap((z ^ BigInt(byte)) * 0x100000001b3n);
  z = wrap(z + 0x9e3779b97f4a7c15n);
  z = wrap((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  bytes.writeBigUInt64LE(z ^ (z >> 31n), bytes.length - 8);
  return bytes;
}
