// A Save in the wasm, seen as named files. src/save/save.h describes its parts and its two halves.
import { PART_MAX_SIZE, PROFILE_SETTINGS, READ_OK } from '#c';
import { engine, wasm } from './engine.js';

/** @typedef {Map<string, Uint8Array>} Parts by file name */
/** @typedef {import('#c').PartResult} PartResult */

/** @returns {Mount} */
export function mountDirectory() {
  engine.storageOpen();
  return wasm.disk;
}

/**
 * Looks at the envelope of the file at the start of `bytes`.
 * @param {Uint8Array} bytes
 */
export const checkPart = (bytes) =>
  /** @type {PartResult} */ (engine.storageCheck(bytes.subarray(0, PART_MAX_SIZE)));

/**
 * Parts end to end, in an order in which they can be read.
 * @param {Parts} parts
 */
export function bundleOf(parts) {
  const sorted = [...parts].sort(([a], [b]) => (a < b ? -1 : 1));
  const bundle = new Uint8Array(sorted.reduce((size, [, part]) => size + part.length, 0));
  let at = 0;
  for (const [, part] of sorted) {
    bundle.set(part, at);
    at += part.length;
  }
  return bundle;
}

export class Save {
  /** Each half's parts, as last read or collected. @type {Parts} */
  labyrinth = new Map();
  /** @type {Parts} */
  player = new Map();

  /** A new player's, with a random seed. There is room for the one in play, and for one spare. */
  constructor(spare = false) {
    this.address = engine.storageCreate(spare, Math.random().toString(36).slice(2, 10));
  }

  /**
   * Lends `use` a new Save, which is gone when it returns.
   * @template T
   * @param {(spare: Save) => T} use
   */
  static withSpare(use) {
    const spare = new Save(true);
    try {
      return use(spare);
    } finally {
      engine.storageFree(spare.address);
    }
  }

  /** @returns {Int32Array} the profile's; assign to them */
  get settings() {
    const first = engine.storageSettings(this.address) / 4;
    return wasm.HEAP32.subarray(first, first + PROFILE_SETTINGS);
  }

  get journey() {
    return /** @type {import('#c').Journey} */ (engine.storageJourney(this.address));
  }

  /** What has not been read, as a mask of SaveLack. */
  get lacks() {
    return engine.storageLacks(this.address);
  }

  /** @type {(file: import('#c').SaveFile, bytes: Uint8Array) => void} */
  #keep({ name, x, y, ofLabyrinth }, bytes) {
    (ofLabyrinth ? this.labyrinth : this.player).set(`${name}_${x}_${y}`, bytes);
  }

  /**
   * Takes in one part, and returns a ReadStatus.
   * @param {Uint8Array} bytes
   */
  read(bytes) {
    const { status, file } = /** @type {PartResult} */ (engine.storageRead(this.address, bytes));
    if (status === READ_OK) this.#keep(file, bytes.slice(0, file.size));
    return status;
  }

  /**
   * Takes in parts that lie end to end, up to the first that is not sound. Returns a ReadStatus.
   * @param {Uint8Array} bundle
   * @param {number} [only] a FileKind: the first part of that kind is all that is read
   */
  readBundle(bundle, only) {
    for (let at = 0; at < bundle.length;) {
      const { status, file } = checkPart(bundle.subarray(at));
      if (status !== READ_OK) return status;
      const part = bundle.subarray(at, (at += file.size));
      if (file.kind === only) return this.read(part);
      const outcome = only === undefined ? this.read(part) : READ_OK;
      if (outcome !== READ_OK) return outcome;
    }
    return READ_OK;
  }

  /** @returns {Parts} those of both halves, brought up to date */
  collect() {
    for (let part; (part = engine.storageWriteNext(this.address));)
      this.#keep(part.file, part.bytes);
    return new Map([...this.labyrinth, ...this.player]);
  }

  /** @param {Save} other */
  swapLabyrinths(other) {
    engine.storageSwapLabyrinths(this.address, other.address);
    [this.labyrinth, other.labyrinth] = [other.labyrinth, this.labyrinth];
  }

  /** @param {Save} other */
  swapPlayers(other) {
    engine.storageSwapPlayers(this.address, other.address);
    [this.player, other.player] = [other.player, this.player];
  }

  /** @param {Save} other */
  hasRoomFor(other) {
    return engine.storageHasRoom(this.address, other.address);
  }

  /** @param {Save} other whose records are kept where they are better */
  merge(other) {
    engine.storageMerge(this.address, other.address);
  }
}
