// The Save in the wasm, seen as named files. src/save/save.h describes its parts, and
// src/browser/storage.c the buffer through which they pass.

export const READ_OK = 0;
export const READ_DAMAGED = 2;
export const READ_NEWER = 3;

const KINDS = ['', 'progress', 'region', 'profile', 'ghost'];
const SETTINGS = 16;

/** @param {any} wasm */
export function createSave(wasm) {
  const transfer = wasm._storage_open();
  /** @type {Int32Array} Kind, x, y and size of a part; where the settings are; the capacity. */
  const label = wasm.HEAP32.subarray(transfer / 4, transfer / 4 + 6);
  /** @type {Uint8Array} */
  const window = wasm.HEAPU8.subarray(transfer + 24, transfer + 24 + label[5]);
  /** Each part as last read or collected. @type {Map<string, Uint8Array>} */
  const parts = new Map();

  const partName = () => `${KINDS[label[0]]}_${label[1]}_${label[2]}`;

  /** @param {Uint8Array} bytes */
  function pass(bytes) {
    const start = bytes.subarray(0, window.length);
    window.set(start);
    return start.length;
  }

  const save = {
    parts,
    /** @type {Int32Array} */
    settings: wasm.HEAP32.subarray(label[4] / 4, label[4] / 4 + SETTINGS),
    isWhole: () => Boolean(wasm._storage_is_whole()),

    /** A new labyrinth from a random seed. */
    reset(keepProfile = false) {
      pass(new TextEncoder().encode(Math.random().toString(36).slice(2, 10) + '\0'));
      wasm._storage_reset(keepProfile);
      for (const name of parts.keys())
        if (!keepProfile || name.startsWith('region')) parts.delete(name);
    },

    /**
     * Looks at the file at the start of `bytes` without taking it in.
     * @param {Uint8Array} bytes
     * @returns {{ status: number, size: number }}
     */
    check: (bytes) => ({ status: wasm._storage_check(pass(bytes)), size: label[3] }),

    /**
     * @param {Uint8Array} bytes
     * @returns {number}
     */
    read(bytes) {
      const status = wasm._storage_read(pass(bytes));
      if (status === READ_OK) parts.set(partName(), bytes);
      return status;
    },

    /** Brings `parts` up to date. */
    collect() {
      while (wasm._storage_write_next()) parts.set(partName(), window.slice(0, label[3]));
    },

    /** The whole save as one run of bytes: its parts, in an order in which they can be read. */
    bundle() {
      save.collect();
      const sorted = [...parts].sort(([a], [b]) => (a < b ? -1 : 1));
      const bundle = new Uint8Array(sorted.reduce((size, [, part]) => size + part.length, 0));
      let at = 0;
      for (const [, part] of sorted) {
        bundle.set(part, at);
        at += part.length;
      }
      return bundle;
    },

    /**
     * The parts of a bundle, or the status of the first that is not sound.
     * @param {Uint8Array} bundle
     */
    split(bundle) {
      const found = [];
      for (let at = 0; at < bundle.length;) {
        const { status, size } = save.check(bundle.subarray(at));
        if (status !== READ_OK) return status;
        found.push(bundle.slice(at, (at += size)));
      }
      return found;
    },
  };
  return save;
}
