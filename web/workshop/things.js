// Edits to a draft's things. Each returns another draft, in which the others keep their places in
// the list.
import { BLUEPRINT_MAX_THINGS, WIRING_NONE } from '#c';
import { FACINGS, MARK, STEPS, THINGS } from './catalogue.js';
import { cellOf, cellsOf, holds, sameCell } from './draft.js';
import { isWalled, lineOf, sideToward } from './tiles.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./draft.js').Cell} Cell */
/** @typedef {import('./draft.js').Thing} Thing */

const WIDEST_WAY = 12; // Tiles that a shutter or a flap bars by itself.
const USUAL_SPAN = 3;
const NEEDING_SIGNALS = ['shutter', 'plate', 'socket', 'receiver'];

/** @type {(draft: Draft, cell: Cell) => boolean} */
const isOpen = (draft, [x, y]) =>
  holds(draft, [x, y]) && (!isWalled(draft.floors[y][x]) || draft.floors[y][x] === MARK.bend);

/** @type {(draft: Draft, cell: Cell) => number} The place in the list of the uppermost there, or -1. */
export function thingAt({ things }, cell) {
  /** @param {Thing} thing */
  const covers = ({ kind, at, to }) =>
    (to && THINGS[kind].stretches
      ? lineOf(cellOf(at), cellOf(to))
      : cellsOf({ kind, at, to })
    ).some((each) => sameCell(each, cell));
  return things.map(covers).lastIndexOf(true);
}

/** @type {(draft: Draft, thing: Thing) => boolean} */
function fits(draft, thing) {
  const { loose, spans } = THINGS[thing.kind];
  const [x, y] = cellOf(thing.at);
  return (
    cellsOf(thing).every((cell) => holds(draft, cell)) &&
    !(loose && isWalled(draft.floors[y][x])) &&
    !(spans && sameCell(thing.at, thing.to ?? thing.at))
  );
}

/** @type {(draft: Draft, index: number, changes: Partial<Thing>) => Draft} Unless it would not fit. */
export function change(draft, index, changes) {
  const thing = { ...draft.things[index], ...changes };
  return fits(draft, thing)
    ? { ...draft, things: draft.things.map((each, i) => (i === index ? thing : each)) }
    : draft;
}

/** @type {(draft: Draft, index: number) => Draft} */
export const remove = (draft, index) => ({
  ...draft,
  things: draft.things.filter((_, i) => i !== index),
});

/** @type {(draft: Draft, from: Cell, side: number, most: number) => Cell} The last open tile that way. */
function reach(draft, [x, y], side, most) {
  const [across, down] = STEPS[side % 4];
  for (; most > 0 && isOpen(draft, [x + across, y + down]); most--) [x, y] = [x + across, y + down];
  return [x, y];
}

/** @type {(draft: Draft, cell: Cell) => Partial<Thing>} From wall to wall, the shorter way. */
function barring(draft, cell) {
  const [way] = [1, 2]
    .map((side) => ({
      at: reach(draft, cell, side + 2, WIDEST_WAY),
      to: reach(draft, cell, side, WIDEST_WAY),
      facing: FACINGS[side - 1],
    }))
    .map((each) => ({ ...each, length: lineOf(each.at, each.to).length }))
    .sort((a, b) => a.length - b.length);
  const { length, ...ends } = way;
  return length <= WIDEST_WAY ? ends : {};
}

/** @type {(draft: Draft, name: string, from: Cell, to: Cell) => Thing} As a drag, or a tap, means it. */
function shaped(draft, name, from, to) {
  const { faces, spans, stretches } = THINGS[name];
  const side = sideToward(from, to);
  const roomiest = [0, 1, 2, 3].sort(
    (a, b) =>
      lineOf(from, reach(draft, from, b, WIDEST_WAY)).length -
      lineOf(from, reach(draft, from, a, WIDEST_WAY)).length,
  )[0];
  /** @type {Thing} */
  const thing = { kind: name, at: from, facing: FACINGS[side < 0 ? roomiest : side] };
  if (stretches)
    Object.assign(thing, side < 0 ? barring(draft, from) : { to, facing: FACINGS[(side + 3) % 4] });
  if (spans) thing.to = side < 0 ? reach(draft, from, roomiest, USUAL_SPAN) : to;
  if (!faces) delete thing.facing;
  return thing;
}

/** @type {(a: Thing, b: Thing) => boolean} Whether one sends, and the other listens. */
export function canWire(a, b) {
  const [first, second] = [a, b].map(({ kind }) => THINGS[kind].wiring);
  return first !== WIRING_NONE && second !== WIRING_NONE && first !== second;
}

/** @type {(draft: Draft, from: number, to: number) => Draft} Any signals that the two have become one. */
export function wire(draft, from, to) {
  const { things } = draft;
  const joined = [things[from].signal, things[to].signal].filter(Boolean);
  let signal = joined[0];
  for (let n = 0; !signal; n++)
    if (things.every((thing) => thing.signal !== `s${n}`)) signal = `s${n}`;
  const takes = things.map((thing, i) => i === from || i === to || joined.includes(thing.signal));
  return { ...draft, things: things.map((thing, i) => (takes[i] ? { ...thing, signal } : thing)) };
}

/** @type {(draft: Draft, thing: Thing) => Thing[]} Those at the other ends of its wires. */
export const partnersOf = ({ things }, thing) =>
  things.filter((other) => thing.signal && other.signal === thing.signal && canWire(thing, other));

/** @type {(draft: Draft, thing: Thing) => boolean} Whether it does nothing until it is wired. */
export const lacksWire = (draft, thing) =>
  NEEDING_SIGNALS.includes(thing.kind) && !thing.inverted && !partnersOf(draft, thing).length;

/**
 * Adds one to the end of the list, if it fits. A plate and a shutter that both lack a wire get one.
 * @type {(draft: Draft, name: string, from: Cell, to: Cell) => Draft}
 */
export function add(draft, name, from, to) {
  const thing = shaped(draft, name, from, to);
  if (draft.things.length >= BLUEPRINT_MAX_THINGS || !fits(draft, thing)) return draft;
  const added = { ...draft, things: [...draft.things, thing] };
  const partner = draft.things
    .map((other) => lacksWire(draft, other) && canWire(thing, other))
    .lastIndexOf(true);
  return partner >= 0 && lacksWire(added, thing)
    ? wire(added, partner, draft.things.length)
    : added;
}

/** @type {(thing: Thing) => Cell} */
export const middleOf = ({ kind, at, to }) =>
  to && THINGS[kind].stretches ? [(at[0] + to[0]) / 2, (at[1] + to[1]) / 2] : at;
