// When this tab loads and stores: a state machine, which `flush` runs until it comes to rest.
//
//                  lock                loaded
//     opening ------------> loading ------------> writing
//        |                   ^   |                   |
//        | no lock      lock |   | newer             | hidden, asked for the lock, or robbed of it
//        |                   |   +--> outdated       |
//        +-------------> standby <-------------------+
//
// A step that fails leaves the state as it is, to be tried again.
import { createLock } from './lock.js';
import { afterWaiting } from './patience.js';

const PATIENCE_MS = 3000; // Before play is told that it is not being saved.

/** @typedef {'opening' | 'loading' | 'writing' | 'standby' | 'outdated'} State */
/** @typedef {'' | 'failing' | 'full' | 'elsewhere' | 'newer' | 'insecure'} Problem */

/**
 * @param {object} duties
 * @param {() => Promise<boolean>} duties.load false if a later build wrote the save
 * @param {() => Promise<void>} duties.commit
 * @param {() => void} duties.giveWay another window is in use: stop changing the save
 * @param {(problem: Problem) => void} duties.report why nothing is being stored, if so
 */
export function createWriter({ load, commit, giveWay, report }) {
  /** @type {State} */
  let state = 'opening';
  let inUse = !document.hidden; // The player has turned to this window since it last had the lock.
  let asked = false; // Another window is waiting for the lock.
  let queue = Promise.resolve();
  let flushDue = false;

  const lock = createLock(() => {
    asked = true;
    inUse = false;
    giveWay();
    flush();
  });

  async function takeLock() {
    asked = false;
    const taken = await (inUse && !document.hidden ? lock.demand() : lock.takeIfFree());
    inUse = false;
    return taken;
  }

  /** Each does its state's work, and gives the next. @type {Record<State, () => Promise<State>>} */
  const STEPS = {
    async opening() {
      if (await takeLock()) return 'loading';
      return (await load()) ? 'standby' : 'outdated';
    },
    async loading() {
      if (!(await load())) return 'outdated';
      report(''); // Play need not wait for the first write to confirm it.
      return 'writing';
    },
    async writing() {
      if (!(await lock.isHeld())) return 'standby';
      if (!asked) inUse = false; // Or it would later snatch the lock from the window in use.
      await commit();
      return 'writing';
    },
    standby: async () => (!document.hidden && (await takeLock()) ? 'loading' : 'standby'),
    outdated: async () => 'outdated',
  };

  /** @returns {Promise<Problem>} */
  async function advance() {
    for (let before; before !== state;) {
      before = state;
      state = await STEPS[state]();
    }
    return '';
  }

  /** @type {(error: any) => Problem} */
  const problemOf = (error) => (error?.name === 'QuotaExceededError' ? 'full' : 'failing');

  async function attempt() {
    flushDue = false;
    const cancel = afterWaiting(PATIENCE_MS, () => report('failing'));
    // iOS closes the connection in the background, which only a second try can mend.
    const failure = await advance().catch(advance).catch(problemOf);
    cancel();
    if (state === 'outdated') {
      lock.release();
      return report('newer');
    }
    // Out of sight, what could not be stored keeps the lock and is tried again.
    if (!flushDue && (asked || (document.hidden && !failure))) {
      lock.release();
      state = 'standby';
    }
    report(failure || (state === 'standby' && !document.hidden ? 'elsewhere' : ''));
  }

  /** Stores the save now, or after the attempt under way. */
  function flush() {
    if (!flushDue) queue = queue.then(attempt);
    flushDue = true;
    return queue;
  }

  return {
    flush,

    /** The player is using this window, so it should be the one that saves. */
    async claim() {
      if (state === 'writing' && !asked) return;
      inUse = true;
      await flush();
    },
  };
}
