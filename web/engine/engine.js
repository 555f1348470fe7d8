// The game's C side, as the page sees it: its functions and its status. Its constants are in '#c',
// which scripts/bindings.js writes.
import { bind, EventKindNames, Status } from '#c';
import { createHeap } from './heap.js';
import { loadWasm } from './wasm.js';

export {
  CONTROL_GAMEPAD as GAMEPAD,
  CONTROL_KEYS as KEYS,
  CONTROL_TILT as TILT,
  CONTROL_TOUCH as TOUCH,
  DRIVER_PLAYER as PLAYER,
} from '#c';

/**
 * The exports of src/browser/. Undefined until the wasm has loaded.
 * @type {ReturnType<typeof bind>}
 */
export let engine;

/**
 * Emscripten's Module, which is for this folder alone.
 * @type {any}
 */
export let wasm;

/**
 * The names of the rows of the C table of worlds.
 * @type {string[]}
 */
export const worldNames = [];

/** @param {Status} from */
const flatten = ({ tally, ...rest }) => ({ ...rest, ...tally });

const zeros = createHeap({ HEAPU8: new Uint8Array(Status.size), _malloc: () => 0, _free() {} });

// The Status of app/status.h, with its tally's fields beside its own.
export const status = flatten(Status.read(zeros, 0));

/** @typedef {keyof typeof status} Field */
const FIELDS = /** @type {Field[]} */ (Object.keys(status));

/** @type {{fields: Field[], update: () => void}[]} */
const watchers = [];

/**
 * Calls `update` on the first status, and whenever one of `fields` changes.
 * @param {Field[]} fields
 * @param {() => void} update
 */
export function watch(fields, update) {
  watchers.push({ fields, update });
}

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

let firstStatus = true;

function onStatus() {
  const next = flatten(/** @type {Status} */ (engine.status()));
  const changed = FIELDS.filter((field) => firstStatus || !same(status[field], next[field]));
  Object.assign(status, next);
  firstStatus = false;
  /** @param {Field} field */
  const isChanged = (field) => changed.includes(field);
  watchers.forEach(({ fields, update }) => fields.some(isChanged) && update());
}

/**
 * @typedef {object} EventName
 * @property {string} name as "gold", or for a cue as "plate.on"
 * @property {string} subject of a cue, as "plate"
 * @property {string} general a cue whatever its subject, as "*.on"
 */

const EVENT_NAMES = EventKindNames.map((name) => ({ name, subject: '', general: '' }));

/**
 * @param {object} handlers
 * @param {(event: EventName, amount: number, pan: number) => void} handlers.onEvent
 * @param {(speed: number, braking: number) => void} handlers.onRoll
 */
export async function loadEngine(handlers) {
  /** @type {(kind: number, amount: number, pan: number) => void} */
  const onEvent = (kind, amount, pan) => handlers.onEvent(EVENT_NAMES[kind], amount, pan);
  wasm = await loadWasm({ ...handlers, onEvent, onStatus });
  engine = bind(wasm, createHeap(wasm));
  for (let name; (name = engine.worldName(worldNames.length));) worldNames.push(name);
}
