// The game's C side, as the page sees it: its exports, its numbered constants, and its status.
import { loadWasm } from './wasm.js';

export const [PAUSED, COUNTING, PLAYING, HALTED] = [0, 1, 2, 3]; // app/game.h
export const [TILT, TOUCH, KEYS, GAMEPAD] = [0, 1, 2, 3]; // app/controls.h
export const [PLAYER, PILOT, REPLAY] = [0, 1, 2]; // app/session.h
export const [TRAVEL, UPGRADE, RETRY, LEAVE] = [1, 2, 3, 4]; // sim/input.h
export const [UNDECIDED, WON, LOST] = [0, 1, 2]; // sim/stage.h
export const CONTROL_NAMES = ['tilt', 'touch', 'keys', 'gamepad'];
export const TICKS_PER_SECOND = 60;

// The fields of a Tally, in sim/stage.h.
// prettier-ignore
export const TALLY = {
  hearts: 0, heartsMax: 0, shields: 0, gold: 0, clock: 0, done: 0, total: 0,
  shots: 0, shotsMax: 0, combo: 0, bestCombo: 0, blows: 0, forBronze: 0, forSilver: 0, forGold: 0,
};

// A copy of app/status.h, field for field.
// prettier-ignore
export const status = {
  phase: 0, beatsLeft: 0, control: 0, sensor: 0, driver: 0, scale: 0,
  world: 0, scene: 0,
  outcome: 0, verdict: 0, runDone: 0,
  ...TALLY,
  ring: 0, worth: 0, banked: 0, canTravel: 0, dropped: 0, droppedX: 0, droppedY: 0,
  offers: 0, price: 0, choice1: 0, choice2: 0, choice3: 0,
  gates1: 0, gates2: 0, gates3: 0, gates4: 0, gates5: 0,
  farthest: 0, roomsSeen: 0, gatesCleared: 0, lifetimeBanked: 0, mapFull: 0,
};

/** @typedef {keyof typeof status} Field */
const FIELDS = /** @type {Field[]} */ (Object.keys(status));

/** @type {{fields: Field[], update: () => void}[]} */
const watchers = [];

/**
 * Emscripten's Module, with the exports of src/browser/. Undefined until it has loaded.
 * @type {any}
 */
export let wasm;

/**
 * The names of the rows of the C table of worlds.
 * @type {string[]}
 */
export const worldNames = [];

/**
 * Calls `update` on the first status, and whenever one of `fields` changes.
 * @param {Field[]} fields
 * @param {() => void} update
 */
export function watch(fields, update) {
  watchers.push({ fields, update });
}

let firstStatus = true;

/** @type {(address: number, size: number) => void} */
function onStatus(address, size) {
  if (size !== FIELDS.length * 4) throw new Error('engine.js and status.h disagree');
  const changed = FIELDS.filter((field, i) => {
    const was = status[field];
    status[field] = wasm.HEAP32[address / 4 + i];
    return firstStatus || status[field] !== was;
  });
  firstStatus = false;
  /** @param {Field} field */
  const isChanged = (field) => changed.includes(field);
  watchers.forEach(({ fields, update }) => fields.some(isChanged) && update());
}

/** @param {number} address of a C string */
export const readText = (address) =>
  new TextDecoder().decode(wasm.HEAPU8.subarray(address, wasm.HEAPU8.indexOf(0, address)));

/**
 * @param {number} address
 * @param {number} count
 * @returns {number[]}
 */
export const readNumbers = (address, count) => [
  ...wasm.HEAP32.subarray(address / 4, address / 4 + count),
];

/**
 * A copy of a C struct of 32-bit numbers, which has the fields of `shape`.
 * @template {object} Shape
 * @param {number} address
 * @param {Shape} shape
 */
export const readStruct = (address, shape) =>
  /** @type {Shape} */ (
    Object.fromEntries(Object.keys(shape).map((key, i) => [key, wasm.HEAP32[address / 4 + i]]))
  );

/** @param {Uint8Array} bytes for the next call that reads the mailbox */
export const post = (bytes) => wasm.HEAPU8.set(bytes, wasm._plumb_mailbox(bytes.length));

/**
 * @param {object} handlers
 * @param {(kind: number, amount: number, pan: number) => void} handlers.onEvent
 * @param {(speed: number, braking: number) => void} handlers.onRoll
 */
export async function loadEngine(handlers) {
  wasm = await loadWasm({ ...handlers, onStatus });
  for (let name; (name = wasm._plumb_world_name(worldNames.length));) {
    worldNames.push(readText(name));
  }
}
