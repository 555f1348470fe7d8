// The right to write the save, which one tab has at a time: a Web Lock, and a channel on which to
// ask its holder for it.
import { afterWaiting } from './patience.js';

const NAME = 'plumb-tilt-labyrinth';
const ANSWER_MS = 1500; // A holder that is silent for so long is frozen, and is passed over.

/** @param {() => void} onAsked another tab wants the lock that this one holds */
export function createLock(onAsked) {
  const channel = new BroadcastChannel(NAME);
  /** @type {(() => void) | null} */
  let letGo = null;
  /** This tab's, as the browser names the holder of a lock. @type {string | undefined} */
  let ownId;
  channel.onmessage = () => letGo && onAsked();

  const holder = async () =>
    (await navigator.locks.query()).held?.find(({ name }) => name === NAME)?.clientId;

  async function learnOwnId() {
    ownId = await holder();
    return true;
  }

  /**
   * Resolves to whether the lock was had.
   * @type {(options: LockOptions) => Promise<boolean>}
   */
  const request = (options) =>
    new Promise((resolve, reject) => {
      /** @param {Lock | null} lock */
      function hold(lock) {
        resolve(lock !== null && learnOwnId());
        return lock && new Promise((end) => (letGo = () => end(null)));
      }
      navigator.locks.request(NAME, options, hold).catch((error) => {
        if (error.name !== 'AbortError') return reject(error);
        letGo = null; // The request was given up, or the lock has been stolen.
        resolve(false);
      });
    });

  const takeIfFree = () => request({ ifAvailable: true });

  return {
    takeIfFree,

    /** Resolves to true, once the holder has given way or has failed to. */
    async demand() {
      if (await takeIfFree()) return true;
      const wait = new AbortController();
      const granted = request({ signal: wait.signal });
      channel.postMessage('wanted');
      const cancel = afterWaiting(ANSWER_MS, () => wait.abort());
      return (await granted.finally(cancel)) || request({ steal: true });
    },

    /** A tab that has just thawed may not have heard of a theft, so this asks. */
    isHeld: async () => (await holder()) === ownId && letGo !== null,

    release() {
      letGo?.();
      letGo = null;
    },
  };
}
