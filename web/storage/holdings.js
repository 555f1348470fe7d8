// All that the player has in this tab, which is the save in play and the shelf, and the rules by
// which another save meets it: labyrinths are exchanged whole, records merge, and nothing that has
// been played is dropped unasked.
import {
  LACKS_PROFILE,
  LACKS_PROGRESS,
  LACKS_ROOMS,
  READ_DAMAGED,
  READ_OK,
  READ_TOO_BIG,
} from '#c';
import { bundleOf, Save } from '../engine/save.js';
import { sameBytes } from './disk.js';
import { hasRead, holdsSave, readFiles, writeFiles } from './files.js';
import { covers, createShelf, isPlayed, sameJourney } from './shelf.js';

/** @typedef {import('../engine/save.js').Parts} Parts */
/** @typedef {import('./shelf.js').Shelved} Shelved */

/**
 * What the player should be told of a save that has arrived. Each is a key of text/en/storage.json.
 * @typedef {'' | 'reloaded' | 'shelvedOurs' | 'shelvedTheirs' | 'carried' | 'mended' |
 *   'lostLabyrinth' | 'lostRooms' | 'lostRecords'} News
 */

/** @type {(a: Parts, b: Parts) => boolean} */
const sameParts = (a, b) =>
  a.size === b.size && [...b].every(([name, bytes]) => sameBytes(a.get(name), bytes));

/** @type {(stored: Save, damaged: string[]) => News} */
function lossIn(stored, damaged) {
  if (stored.lacks & LACKS_PROGRESS) return 'lostLabyrinth';
  if (stored.lacks & LACKS_ROOMS) return 'lostRooms';
  if (stored.lacks || !damaged.every((file) => hasRead(stored, file))) return 'lostRecords';
  return damaged.length > 0 ? 'mended' : '';
}

/**
 * @param {import('./disk.js').Disk} disk
 * @param {Pick<import('./storage.js').Hooks, 'gather' | 'unload' | 'load' | 'merged'>} hooks
 */
export function createHoldings(disk, hooks) {
  const save = new Save();
  const shelf = createShelf();
  /** What storage held when this tab last knew. @type {{journey: import('#c').Journey, player: Parts} | null} */
  let base = null;
  /** Files to set aside at the next commit. @type {string[]} */
  let damaged = [];

  /**
   * Reads an export, or a labyrinth from the shelf, and returns a ReadStatus.
   * @type {(spare: Save, bundle: Uint8Array) => number}
   */
  function readWhole(spare, bundle) {
    const status = spare.readBundle(bundle);
    if (status !== READ_OK) return status;
    if (spare.lacks & (LACKS_PROGRESS | LACKS_ROOMS)) return READ_DAMAGED;
    return save.hasRoomFor(spare) ? READ_OK : READ_TOO_BIG;
  }

  /**
   * Puts the labyrinth of `other` in play, and leaves it the one that was.
   * @param {Save} other
   */
  function exchangeLabyrinths(other) {
    hooks.unload();
    save.swapLabyrinths(other);
    hooks.load();
  }

  /**
   * Shelves a labyrinth that is not in play, unless it is kept already, at least as far on.
   * @param {Save} other
   */
  function rescue(other) {
    const { journey } = other;
    const atRisk = isPlayed(journey) && !covers(save.journey, journey) && !shelf.covers(journey);
    if (atRisk) shelf.add(other);
    return atRisk;
  }

  /**
   * Another tab's settings, records and deletions stand. Records made here since are added.
   * @param {Save} stored
   */
  function followPlayer(stored) {
    if (base && sameParts(base.player, stored.player)) return;
    save.collect();
    const unsaved = !base || !sameParts(base.player, save.player);
    const whole = !(stored.lacks & LACKS_PROFILE);
    if (whole) save.swapPlayers(stored);
    if (unsaved || !whole) save.merge(stored);
  }

  /**
   * A labyrinth that no one else has played stays as it is, with any run that is paused in it.
   * @type {(stored: Save) => News}
   */
  function followLabyrinth(stored) {
    const { journey } = stored;
    const idle = base
      ? sameJourney(base.journey, journey)
      : !isPlayed(journey) && isPlayed(save.journey);
    if (idle || stored.lacks & LACKS_PROGRESS) return '';
    exchangeLabyrinths(stored);
    return rescue(stored) ? 'shelvedOurs' : 'reloaded';
  }

  /**
   * Settings stay, unless this is a new device to which a player is moving.
   * @param {Save} other
   */
  function mergePlayer(other) {
    const untouched = save.settings.every((setting) => setting === 0) && shelf.list().length === 0;
    const { journey } = save;
    if (untouched && !isPlayed(journey) && journey.seed !== other.journey.seed)
      save.settings.set(other.settings);
    save.merge(other);
  }

  return {
    save,
    shelf,

    /** @returns {Promise<News | null>} null if a later build wrote what is stored */
    async load() {
      if (!(await disk.load())) return '';
      damaged = [];
      if (!holdsSave(disk)) shelf.forgetStored();
      shelf.read(disk);
      if (!holdsSave(disk)) return '';
      return Save.withSpare((stored) => {
        const found = readFiles(disk, stored);
        if (!found) return null;
        damaged = found;
        const loss = lossIn(stored, damaged);
        const next = { journey: stored.journey, player: new Map(stored.player) };
        followPlayer(stored);
        const news = followLabyrinth(stored);
        base = next;
        hooks.merged();
        return loss || news;
      });
    },

    async commit() {
      hooks.gather();
      writeFiles(disk, save.collect(), damaged.splice(0));
      const next = { journey: save.journey, player: new Map(save.player) };
      const shelfStored = shelf.write(disk);
      await disk.commit();
      shelfStored();
      base = next;
    },

    export() {
      hooks.gather();
      return bundleOf(save.collect());
    },

    /**
     * What `take` would do: a ReadStatus, and the labyrinths for which the shelf would lack room.
     * @param {Uint8Array} [bundle]
     */
    preview: (bundle) =>
      Save.withSpare((next) => ({
        status: bundle ? readWhole(next, bundle) : READ_OK,
        overflow: shelf.overflow(save.journey, next.journey),
      })),

    /**
     * Puts the labyrinth in `bundle` in play, or with none a new one, and shelves the present one.
     * @param {Uint8Array | undefined} bundle which `preview` has passed
     * @param {Shelved[]} dropped those that the player has agreed to lose
     */
    take(bundle, dropped) {
      Save.withSpare((next) => {
        if (bundle) readWhole(next, bundle);
        mergePlayer(next);
        exchangeLabyrinths(next);
        shelf.add(next);
        for (const journey of [save.journey, ...dropped]) shelf.remove(journey);
      });
      hooks.merged();
    },

    /**
     * Takes in a save that the player has not looked over. The longer-played labyrinth is in play.
     * @type {(bundle: Uint8Array) => News}
     */
    adopt: (bundle) =>
      Save.withSpare((other) => {
        if (readWhole(other, bundle) !== READ_OK) return '';
        mergePlayer(other);
        const theirsLeads = other.journey.ticks > save.journey.ticks;
        if (theirsLeads) exchangeLabyrinths(other);
        const shelved = rescue(other);
        hooks.merged();
        if (theirsLeads) return shelved ? 'shelvedOurs' : 'carried';
        return shelved ? 'shelvedTheirs' : '';
      }),
  };
}
