// Which files hold a save. Each part is stored twice: as it is now, and as it was at the commit
// before, so that no one write can spoil both.

import { READ_NEWER, READ_OK } from './save.js';

/** @typedef {ReturnType<typeof import('./save.js').createSave>} Save */
/** @typedef {ReturnType<typeof import('./disk.js').createDisk>} Disk */

const COPY = '.copy';
const ASIDE = 'damaged-';
export const PREVIOUS = 'previous';

/** @param {string} file */
const holdsPart = (file) => file !== PREVIOUS && !file.startsWith(ASIDE);

/** @param {string} file */
const partIn = (file) => (file.endsWith(COPY) ? file.slice(0, -COPY.length) : file);

/** @param {Disk} disk */
export const storedParts = (disk) => [...disk.files].filter(([file]) => holdsPart(file));

/**
 * Reads what can be read of the stored save into a new one.
 * @param {Save} save
 * @param {Disk} disk
 * @returns {string[] | null} the damaged files, or null if a later build wrote the save
 */
export function readFiles(save, disk) {
  const damaged = [];
  save.reset();
  for (const [file, bytes] of storedParts(disk)) {
    const original = save.parts.get(partIn(file));
    const status = original ? save.check(bytes).status : save.read(bytes);
    if (status === READ_NEWER) {
      save.reset();
      return null;
    }
    if (status !== READ_OK) damaged.push(file);
    // Files are written again unless they are the very same array.
    else if (original?.every((byte, i) => byte === bytes[i])) disk.files.set(file, original);
  }
  return damaged;
}

/**
 * Makes the directory hold the save as it is now.
 * @param {Save} save
 * @param {Disk} disk
 * @param {string[]} damaged files to set aside first
 */
export function writeFiles(save, disk, damaged) {
  save.collect();
  disk.files.forEach((bytes, file) => {
    if (damaged.includes(file)) disk.write(`${ASIDE}${Date.now()}-${file}`, bytes);
    else if (!holdsPart(file) || save.parts.has(partIn(file))) return;
    disk.remove(file);
  });
  save.parts.forEach((bytes, name) => {
    disk.write(name + COPY, disk.files.get(name) ?? bytes);
    disk.write(name, bytes);
  });
}
