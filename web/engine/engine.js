// The game's C side, as the page sees it: its functions and its status. Its constants are in '#c',
// which scripts/bindings.js writes.
import { bind, CueNames, EVENT_CUE, EventKindNames, Status } from '#c';
import { createHeap } from './heap.js';
import { loadWasm } from './wasm.js';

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

// Calls every watcher again, as when the words have changed.
export const refreshWatchers = () => firstStatus || watchers.forEach(({ update }) => update());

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

/** Whether an uncaught error means that the C has stopped. @param {unknown} error */
export const isTrap = (error) => error instanceof WebAssembly.RuntimeError;

/** The names of the floors and things near the ball: see app/nearby.h. @type {Set<string>} */
export const nearby = new Set();

/**
 * A Sound of app/sounds.h.
 * @typedef {object} GameEvent
 * @property {string} name as "gold", or for a cue as "plate.on"
 * @property {string} subject of a cue, as "plate"; otherwise ''
 * @property {(typeof CueNames)[number]} cue
 * @property {number} amount
 * @property {number} pan
 * @property {number} distance
 */

/** Names from the C's tables, by address. @type {Map<number, string>} */
const names = new Map();

/** @type {import('./heap.js').Heap} */
let heap;

/** @param {number} address */
function nameAt(address) {
  const name = names.get(address) ?? heap.text(address);
  names.set(address, name);
  return name;
}

/**
 * @param {object} handlers
 * @param {(event: GameEvent) => void} handlers.onEvent
 * @param {(speed: number, skidding: boolean, floor: string) => void} handlers.onRoll
 * @param {() => void} handlers.onNearby
 */
export async function loadEngine(handlers) {
  wasm = await loadWasm({
    onStatus,
    /** @type {(...values: number[]) => void} */
    onEvent(kind, verb, address, amount, pan, distance) {
      const [subject, cue] = [nameAt(address), CueNames[verb]];
      const name = kind === EVENT_CUE ? `${subject}.${cue}` : EventKindNames[kind];
      handlers.onEvent({ name, subject, cue, amount, pan, distance });
    },
    /** @type {(...values: number[]) => void} */
    onRoll: (speed, skidding, floor) => handlers.onRoll(speed, skidding > 0, nameAt(floor)),
    /** @type {(...values: number[]) => void} */
    onNearby(address, near) {
      if (near) nearby.add(nameAt(address));
      else nearby.delete(nameAt(address));
      handlers.onNearby();
    },
  });
  heap = createHeap(wasm);
  engine = bind(wasm, heap);
  for (let name; (name = engine.worldName(worldNames.length));) worldNames.push(name);
}
