// Keeps the player's save, and says when it cannot. holdings.js has what is kept, and writer.js
// decides when it is loaded and stored; this joins them to each other and to the page.
import { mountDirectory } from '../engine/save.js';
import { t } from '../text/text.js';
import { createDisk } from './disk.js';
import { createHoldings } from './holdings.js';
import { askToPersist, isFleeting, receiveSave } from './home.js';
import { createWriter } from './writer.js';

const SAVE_EVERY_MS = 3000;
const NEWS_MS = 20000;
const SIGNS_OF_USE = ['focus', 'pointerdown', 'keydown', 'click', 'input'];

/**
 * @typedef {object} Hooks
 * @property {() => void} gather the save is about to be written: bring it up to date
 * @property {() => void} unload the labyrinth is about to be replaced: let go of it
 * @property {() => void} load it has been
 * @property {() => void} merged settings, records or the shelf may have changed
 * @property {() => void} giveWay another window is in use: pause
 * @property {() => void} status `saving` or `message` has changed
 */

/** @typedef {Awaited<ReturnType<typeof openStorage>>} Storage */

// A browser takes a while to answer its first question about storage, so this asks an idle one.
export async function wakeStorage() {
  await Promise.all([navigator.locks.query(), indexedDB.databases()]);
}

/**
 * Resolves once the save has been loaded, or soon if storage never answers.
 * @param {Hooks} hooks which may be called before then
 */
export async function openStorage(hooks) {
  const holdings = createHoldings(createDisk(mountDirectory()), hooks);
  const fleeting = isFleeting();
  const shown = { saving: false, message: '' };
  /** @type {{topic: import('./holdings.js').News, until: number}} */
  let news = { topic: '', until: 0 };
  let opened = false;
  /** Those who wait to hear whether this window saves. @type {(() => void)[]} */
  const waiting = [];

  /** @param {import('./holdings.js').News} topic */
  function tell(topic) {
    if (topic && (opened || topic !== 'reloaded')) news = { topic, until: Date.now() + NEWS_MS };
  }

  /** @param {import('./writer.js').Problem} problem */
  function report(problem) {
    for (const resume of waiting.splice(0)) resume();
    const topic = problem || (Date.now() < news.until && news.topic) || (fleeting && 'fleeting');
    const [saving, message] = [!problem && !fleeting, topic ? t(`storage.${topic}`) : ''];
    if (saving === shown.saving && message === shown.message) return;
    Object.assign(shown, { saving, message });
    hooks.status();
  }

  async function load() {
    const topic = await holdings.load();
    tell(topic ?? '');
    return topic !== null;
  }

  // Only a secure page is offered locks, and without one a stale tab could wipe the save.
  const refuse = async () => report('insecure');
  const writer = isSecureContext
    ? createWriter({ load, commit: holdings.commit, giveWay: hooks.giveWay, report })
    : { flush: refuse, claim: refuse };

  /**
   * Waits until this window has the latest save, or is known not to be saving.
   * @returns {Promise<void>}
   */
  const catchUp = () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      writer.claim().then(resolve);
    });

  setInterval(writer.flush, SAVE_EVERY_MS);
  addEventListener('pagehide', writer.flush);
  document.addEventListener('visibilitychange', () =>
    document.hidden ? writer.flush() : writer.claim(),
  );
  for (const type of SIGNS_OF_USE) addEventListener(type, writer.claim, true);
  await catchUp();
  opened = true;
  receiveSave((bundle) => {
    tell(holdings.adopt(bundle));
    writer.flush();
  });

  return {
    /** Whether progress is reaching storage that will last. */
    get saving() {
      return shown.saving;
    },
    /** What the player should know about their save, if anything. */
    get message() {
      return shown.message;
    },
    /** The profile's; assign to them. */
    get settings() {
      return holdings.save.settings;
    },
    journey: () => holdings.save.journey,
    shelf: holdings.shelf.list,
    export: holdings.export,
    flush: writer.flush,

    /** The player has begun to play here. */
    claim() {
      askToPersist();
      writer.claim();
    },

    /**
     * As in holdings.js, against the latest save.
     * @param {Uint8Array} [bundle]
     */
    async preview(bundle) {
      await catchUp();
      return holdings.preview(bundle);
    },

    /** @type {(...change: Parameters<typeof holdings.take>) => Promise<void>} */
    async take(bundle, dropped) {
      await catchUp();
      holdings.take(bundle, dropped);
      askToPersist();
      writer.flush();
    },
  };
}
