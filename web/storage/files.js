// Which files hold a save. Each part is stored twice: as it is now, and as it was at the commit
// before, so that no one write can spoil both.
import { READ_NEWER, READ_OK } from '#c';
import { checkPart } from '../engine/save.js';
import { isShelfFile } from './shelf.js';

/** @typedef {import('./disk.js').Disk} Disk */
/** @typedef {import('../engine/save.js').Save} Save */

const COPY = '.copy';
const ASIDE = 'damaged-';

/** @param {string} file */
const holdsPart = (file) => !isShelfFile(file) && !file.startsWith(ASIDE);

/** @param {string} file */
const partIn = (file) => (file.endsWith(COPY) ? file.slice(0, -COPY.length) : file);

/** @type {(save: Save, file: string) => boolean} Whether it has read that file or its twin. */
export const hasRead = (save, file) =>
  save.labyrinth.has(partIn(file)) || save.player.has(partIn(file));

/** @param {Disk} disk */
export const holdsSave = (disk) => [...disk.files.keys()].some(holdsPart);

/**
 * Reads what can be read of the stored save.
 * @param {Disk} disk
 * @param {Save} save a new one
 * @returns {string[] | null} the damaged files, or null if a later build wrote the save
 */
export function readFiles(disk, save) {
  const damaged = [];
  for (const [file, bytes] of disk.files) {
    if (!holdsPart(file)) continue;
    const status = hasRead(save, file) ? checkPart(bytes).status : save.read(bytes);
    if (status === READ_NEWER) return null;
    if (status !== READ_OK) damaged.push(file);
  }
  return damaged;
}

/**
 * Makes the directory hold these parts and no others.
 * @param {Disk} disk
 * @param {import('../engine/save.js').Parts} parts
 * @param {string[]} damaged files to set aside first
 */
export function writeFiles(disk, parts, damaged) {
  disk.files.forEach((bytes, file) => {
    if (damaged.includes(file)) disk.write(`${ASIDE}${Date.now()}-${file}`, bytes);
    else if (!holdsPart(file) || parts.has(partIn(file))) return;
    disk.remove(file);
  });
  parts.forEach((bytes, name) => {
    disk.write(name + COPY, disk.files.get(name) ?? bytes);
    disk.write(name, bytes);
  });
}
