// Keeps the player's save: loads it, stores it as play goes, and says when it cannot.
//
// Only the tab that holds a Web Lock writes. A hidden tab lets the lock go once all is stored, so
// that the tab in view is the one that saves; a tab that gains it looks for changes first.

import { createDisk } from './disk.js';
import { PREVIOUS, readFiles, storedParts, writeFiles } from './files.js';
import { READ_DAMAGED, READ_OK, createSave } from './save.js';

const LOCK = 'plumb-tilt-labyrinth';
const SAVE_EVERY_MS = 3000;
const LOCK_WAIT_MS = 1000; // For a tab that is closing or has just been hidden.
const PATIENCE_MS = 3000; // Before play begins without the save, or is told that it is not saved.
const WAIT_STEP_MS = 100;
const NOTICE_MS = 20000;

const FAILING = 'Not saving: this browser’s storage is not working. Export your save in Settings.';
const FULL = 'Not saving: this browser’s storage is full. Export your save in Settings.';
const OTHER_TAB = 'Not saving: Plumb is open in another tab.';
const NEWER = 'Not saving: your save is from a newer Plumb, and is untouched. Reload to update.';
const FLEETING = 'This browser forgets saves here when it quits. Export yours in Settings.';
const RELOADED = 'Your latest save has been loaded.';
const MENDED = 'Your save was damaged, so its last good copy was loaded.';
const LOST = 'Some of your save was too damaged to load, and has been set aside.';

// WebKit keeps a cross-site frame's storage in memory, whatever its writes report.
function isFleeting() {
  try {
    void window.top?.location.href;
    return false;
  } catch {
    return /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
  }
}

/**
 * A timer that counts only time in which the page could have heard an answer. A slow phone may
 * spend seconds on end compiling shaders.
 * @param {number} milliseconds
 * @param {() => void} giveUp
 */
function wait(milliseconds, giveUp) {
  const timer = setInterval(() => {
    if ((milliseconds -= WAIT_STEP_MS) > 0) return;
    clearInterval(timer);
    giveUp();
  }, WAIT_STEP_MS);
  return timer;
}

/** @returns {Promise<(() => void) | null>} what lets the lock go, or null if another tab has it */
function takeLock() {
  const request = new AbortController();
  wait(LOCK_WAIT_MS, () => request.abort());
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(LOCK, { signal: request.signal }, () => new Promise((end) => resolve(() => end(0))))
      .catch((error) => (request.signal.aborted ? resolve(null) : reject(error)));
  });
}

// A browser takes a while to answer its first question about storage, so this asks an idle one.
export async function wakeStorage() {
  await Promise.all([navigator.locks.query(), indexedDB.databases()]);
}

/**
 * @typedef {object} Storage
 * @property {boolean} saving whether progress is reaching storage that will last
 * @property {string} message what the player should know about their save, if anything
 * @property {Int32Array} settings the profile's; assign to them
 * @property {() => Promise<void>} flush stores the save now, or after the attempt under way
 * @property {() => void} newLabyrinth
 * @property {() => Uint8Array} export the whole save, as a bundle
 * @property {(bundle: Uint8Array) => number} import changes nothing unless it returns READ_OK
 * @property {() => Uint8Array | undefined} previous the bundle before the last of those changes
 */

/**
 * Resolves after the first `load`, which comes soon even if storage never answers.
 * @param {any} wasm
 * @param {object} hooks
 * @param {() => void} hooks.unload the Save is about to be replaced: let go of it
 * @param {(storage: Storage) => void} hooks.load the Save is new
 * @param {(storage: Storage) => void} hooks.status `saving` or `message` has changed
 */
export async function openStorage(wasm, hooks) {
  const save = createSave(wasm);
  const disk = createDisk(wasm.disk);
  const fleeting = isFleeting() ? FLEETING : '';
  let opened = false; // The page has the Save.
  let looked = false; // A load has succeeded.
  let current = false; // One has succeeded under the lock that this tab now holds.
  /** @type {(() => void) | null} */
  let unlock = null;
  /** @type {string[] | null} Null if the stored save is a later build's. */
  let damaged = [];
  /** @type {Uint8Array | undefined} The save before the last import or new labyrinth. */
  let previous;
  let notice = '';
  let noticeEnd = 0;
  let queue = Promise.resolve();
  let waiting = false;
  let begin = () => {}; // Ends the wait for the first load.

  /** @param {string} problem */
  function report(problem) {
    const saving = !problem && !fleeting;
    const message = problem || (Date.now() < noticeEnd ? notice : fleeting);
    if (saving === storage.saving && message === storage.message) return;
    Object.assign(storage, { saving, message });
    if (opened) hooks.status(storage);
  }

  /**
   * @template T
   * @param {() => T} change
   */
  function replace(change) {
    if (opened) hooks.unload();
    const result = change();
    if (opened) hooks.load(storage);
    return result;
  }

  // What was played without the stored save is dropped, never merged.
  async function load() {
    const changed = await disk.load();
    looked = true;
    if (!changed) return;
    damaged = [];
    if (storedParts(disk).length === 0) return;
    previous = disk.files.get(PREVIOUS);
    damaged = replace(() => readFiles(save, disk));
    notice = !save.isWhole() ? LOST : damaged?.length ? MENDED : opened ? RELOADED : '';
    noticeEnd = notice ? Date.now() + NOTICE_MS : 0;
  }

  /** @returns {Promise<string>} why nothing was stored, if so */
  async function store() {
    if (!current) {
      unlock ??= await takeLock();
      if (unlock || !looked) await load();
      if (!damaged) return NEWER;
      if (!unlock) return OTHER_TAB;
      current = true;
      if (!opened) report(''); // Play need not wait for the first write to confirm it.
      begin();
    }
    writeFiles(save, disk, damaged?.splice(0) ?? []);
    if (previous) disk.write(PREVIOUS, previous);
    await disk.commit();
    return '';
  }

  async function attempt() {
    waiting = false;
    if (!damaged || (document.hidden && looked && !current)) return;
    const slow = wait(PATIENCE_MS, () => report(FAILING));
    // iOS closes the connection in the background, which only a second try can mend.
    const problem = await store()
      .catch(store)
      .catch((error) => (error?.name === 'QuotaExceededError' ? FULL : FAILING));
    clearInterval(slow);
    report(problem);
    // What could not be stored keeps the lock, or a load would drop it. So does a flush to come.
    if (problem ? current : waiting || !document.hidden) return;
    unlock?.();
    unlock = null;
    current = false;
  }

  /** @param {Uint8Array[]} parts */
  function take(parts) {
    save.reset();
    for (const part of parts) {
      const status = save.read(part);
      if (status !== READ_OK) return status;
    }
    return save.isWhole() ? READ_OK : READ_DAMAGED;
  }

  /** @type {Storage} */
  const storage = {
    saving: false,
    message: '',
    settings: save.settings,
    export: save.bundle,
    previous: () => previous,

    flush() {
      if (!waiting) queue = queue.then(attempt);
      waiting = true;
      return queue;
    },

    newLabyrinth() {
      previous = save.bundle();
      replace(() => save.reset(true));
      storage.flush();
    },

    import(bundle) {
      const parts = save.split(bundle);
      if (typeof parts === 'number') return parts;
      const before = save.bundle();
      return replace(() => {
        const status = take(parts);
        if (status === READ_OK) previous = before;
        else take(/** @type {Uint8Array[]} */ (save.split(before)));
        storage.flush();
        return status;
      });
    },
  };

  save.reset();
  setInterval(storage.flush, SAVE_EVERY_MS);
  document.addEventListener('visibilitychange', storage.flush);
  window.addEventListener('pagehide', storage.flush);
  await new Promise((resolve) => {
    begin = () => resolve(0);
    storage.flush().then(begin);
    wait(PATIENCE_MS + WAIT_STEP_MS, begin);
  });
  opened = true;
  hooks.load(storage);
  hooks.status(storage);
  return storage;
}
