// The labyrinths that the player has left, to go back to. Each is one file, written once, which
// holds its parts end to end.
import { FILE_PROGRESS, LACKS_PROGRESS } from '#c';
import { bundleOf, Save } from '../engine/save.js';

/** @typedef {import('#c').Journey} Journey */
/** @typedef {import('./disk.js').Disk} Disk */
/** @typedef {Journey & {file: string, time: number, bundle: Uint8Array}} Shelved */

export const SHELF_SIZE = 5;
const PREFIX = 'previous';

/** @param {string} file */
export const isShelfFile = (file) => file.startsWith(PREFIX);

/** @param {Journey} journey */
export const isPlayed = ({ ticks, rooms }) => ticks > 0 || rooms > 1;

/** @type {(a: Journey, b: Journey) => boolean} */
export const sameJourney = (a, b) =>
  a.seed === b.seed && a.ticks === b.ticks && (a.rooms === b.rooms || !isPlayed(a));

/**
 * Whether `a` is the same labyrinth as `b`, played at least as far.
 * @type {(a: Journey, b: Journey) => boolean}
 */
export const covers = (a, b) => a.seed === b.seed && a.ticks >= b.ticks && a.rooms >= b.rooms;

/** @typedef {ReturnType<typeof createShelf>} Shelf */

export function createShelf() {
  /** The latest first. @type {Shelved[]} */
  let entries = [];
  /** The files of those that storage was last known to hold. @type {Set<string>} */
  let stored = new Set();

  /** @type {(disk: Disk, file: string, bundle: Uint8Array) => Shelved[]} */
  const readEntry = (disk, file, bundle) =>
    Save.withSpare((save) => {
      save.readBundle(bundle, FILE_PROGRESS);
      if (save.lacks & LACKS_PROGRESS) return [];
      const time = Number(file.slice(PREFIX.length + 1)) || Number(disk.times.get(file));
      return [{ ...save.journey, file, time, bundle }];
    });

  /**
   * What would stand on the shelf, however long, once `next` had taken the place of `current`.
   * @type {(current: Journey, next?: Journey) => Journey[]}
   */
  function after(current, next) {
    const others = entries.filter((entry) => !sameJourney(entry, current));
    const all = isPlayed(current) ? [current, ...others] : others;
    return all.filter((entry) => !next || !sameJourney(entry, next));
  }

  return {
    list: () => entries,

    /**
     * Those that there would be no room for after that change: first any that is also kept
     * further on, and then the oldest.
     * @type {(current: Journey, next?: Journey) => Shelved[]}
     */
    overflow(current, next) {
      const all = after(current, next);
      const kept = next ? [next, ...all] : all;
      /** @param {Journey} entry */
      const isCovered = (entry) => kept.some((other) => other !== entry && covers(other, entry));
      const oldestFirst = entries.filter((entry) => all.includes(entry)).reverse();
      const order = new Set([...oldestFirst.filter(isCovered), ...oldestFirst]);
      return [...order].slice(0, Math.max(all.length - SHELF_SIZE, 0));
    },

    /** @param {Save} save whose labyrinth is kept, if it has been played */
    add(save) {
      const { journey } = save;
      if (!isPlayed(journey)) return;
      save.collect();
      const time = Math.max(Date.now(), (entries[0]?.time ?? 0) + 1);
      const entry = { ...journey, file: `${PREFIX}-${time}`, time };
      this.remove(journey);
      entries = [{ ...entry, bundle: bundleOf(save.labyrinth) }, ...entries];
    },

    /** @param {Journey} journey */
    covers: (journey) => entries.some((entry) => covers(entry, journey)),

    /** @param {Journey} journey */
    remove(journey) {
      entries = entries.filter((entry) => !sameJourney(entry, journey));
    },

    /**
     * Follows what another tab has added and removed. A file that cannot be read is left alone.
     * @param {Disk} disk
     */
    read(disk) {
      entries = entries.filter(({ file }) => disk.files.has(file) || !stored.has(file));
      for (const [file, bundle] of disk.files) {
        const known = stored.has(file) || entries.some((entry) => entry.file === file);
        if (!isShelfFile(file) || known) continue;
        const found = readEntry(disk, file, bundle);
        entries.push(...found);
        if (found.length > 0) stored.add(file);
      }
      entries.sort((a, b) => b.time - a.time);
    },

    // Storage has been cleared, so what it lacks was removed by no one.
    forgetStored: () => stored.clear(),

    /**
     * @param {Disk} disk
     * @returns {() => void} to call once that has been committed
     */
    write(disk) {
      const files = new Set(entries.map(({ file }) => file));
      for (const file of stored) if (!files.has(file) && disk.files.has(file)) disk.remove(file);
      for (const { file, bundle } of entries) disk.write(file, bundle);
      files.forEach((file) => stored.add(file));
      return () => (stored = files);
    },
  };
}
