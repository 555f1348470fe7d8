// A level while it is being drawn. A draft is never changed: an edit makes another, which shares
// the rows that it leaves alone, so undo is a list of them. Every draft reads as a level.
import { readLevel } from '../levels/level.js';
import { MARK, TILE_OF_MARK } from './catalogue.js';

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {{kind: string, at: Cell, to?: Cell, facing?: string, signal?: string} & Record<string, any>} Thing As in the JSON. */

/**
 * @typedef {object} Draft
 * @property {{name?: string, author?: string, hint?: string, ring?: number, par?: number}} title
 * @property {string[]} floors a mark for each tile
 * @property {string[]} items likewise, or NO_ITEM
 * @property {Thing[]} things
 * @property {object[]} [route]
 */

export const NO_ITEM = MARK.floor;

const ALL_MARKS = Array.from({ length: 94 }, (_, i) => String.fromCharCode(126 - i));

/** @param {Draft} draft */
export const sizeOf = ({ floors }) => ({ width: floors[0].length, height: floors.length });

/** @type {(draft: Draft, cell: Cell) => boolean} */
export const holds = (draft, [x, y]) => draft.floors[y]?.[x] !== undefined;

/** @type {(at: Cell) => Cell} A thing may stand between tiles. */
export const cellOf = ([x, y]) => [Math.round(x), Math.round(y)];

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Thing} thing */
export const cellsOf = ({ at, to }) => [cellOf(at), ...(to ? [cellOf(to)] : [])];

/**
 * @param {string} json of a level that reads
 * @returns {Draft}
 */
export function draftOf(json) {
  const { rows, legend = {}, things = [], route, ...title } = JSON.parse(readLevel(json).json);
  /** @param {string} mark */
  const layers = (mark) =>
    legend[mark] ?? (TILE_OF_MARK[mark].item ? MARK.floor + mark : mark + NO_ITEM);
  /** @type {(layer: number) => string[]} */
  const rowsOf = (layer) =>
    rows.map((/** @type {string} */ row) => row.replace(/./g, (mark) => layers(mark)[layer]));
  return { title, floors: rowsOf(0), items: rowsOf(1), things, route };
}

/** @param {Draft} draft */
export function jsonOf({ title, floors, items, things, route }) {
  const used = new Set(floors.join('') + items.join(''));
  const spare = ALL_MARKS.filter((mark) => !used.has(mark));
  /** @type {Record<string, string>} */
  const marks = {};
  const rows = floors.map((row, y) =>
    row.replace(/./g, (floor, x) => {
      const item = items[y][x];
      if (item === NO_ITEM) return floor;
      return floor === MARK.floor ? item : (marks[floor + item] ??= spare.shift() ?? item);
    }),
  );
  const pairs = Object.entries(marks).filter(([, mark]) => !used.has(mark));
  const legend = Object.fromEntries(pairs.map(([pair, mark]) => [mark, pair]));
  return JSON.stringify({ ...title, rows, legend, things, route });
}
