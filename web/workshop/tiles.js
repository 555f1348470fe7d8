// Edits to a draft's tiles. Each returns another draft, which still reads as a level.
import { MARK, STEPS, THINGS, TILE_OF_MARK } from './catalogue.js';
import { cellOf, holds, NO_ITEM } from './draft.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./draft.js').Cell} Cell */

// A draft's rows, while they are being changed.
export class Sheet {
  /** @type {Cell[]} */
  changed = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = { ...draft, floors: [...draft.floors], items: [...draft.items] };
  }

  /** @param {Cell} cell Beyond the edge is wall. */
  floor = ([x, y]) => this.draft.floors[y]?.[x] ?? MARK.wall;
  /** @param {Cell} cell */
  item = ([x, y]) => this.draft.items[y]?.[x] ?? NO_ITEM;

  /** @type {(cell: Cell, floor: string, item?: string) => void} */
  set([x, y], floor, item = NO_ITEM) {
    if (!holds(this.draft, [x, y]) || (floor === this.floor([x, y]) && item === this.item([x, y])))
      return;
    const { floors, items } = this.draft;
    floors[y] = floors[y].slice(0, x) + floor + floors[y].slice(x + 1);
    items[y] = items[y].slice(0, x) + item + items[y].slice(x + 1);
    this.changed.push([x, y]);
  }
}

/** @type {(cell: Cell, side: number) => Cell} */
const beside = ([x, y], side) => [x + STEPS[side % 4][0], y + STEPS[side % 4][1]];

const SIDES = [0, 1, 2, 3];

/** @param {string} floor */
export const isWalled = (floor) => TILE_OF_MARK[floor].solid || TILE_OF_MARK[floor].corner;

/** @param {string} floor As it would be with no corner cut. */
const squared = (floor) =>
  floor === MARK.bend ? MARK.floor : floor === MARK.round ? MARK.wall : floor;

/** @type {(sheet: Sheet, cell: Cell) => boolean} Whether a corner there has two sides to join. */
function isBacked(sheet, cell) {
  const backs = SIDES.map((side) => isWalled(sheet.floor(beside(cell, side))));
  return SIDES.some((side) => backs[side] && backs[(side + 1) % 4]);
}

// Only where the curve leaves a way past as wide as it was.
/** @type {(sheet: Sheet, cell: Cell) => string} */
function rounded(sheet, cell) {
  const floor = squared(sheet.floor(cell));
  /** @param {Cell} other */
  const isWall = (other) => squared(sheet.floor(other)) === MARK.wall;
  const walls = SIDES.filter((side) => isWall(beside(cell, side)));
  const side = walls.find((each) => walls.includes((each + 1) % 4));
  if (walls.length !== 2 || side === undefined || sheet.item(cell) !== NO_ITEM) return floor;
  if (floor === MARK.floor)
    return isWall(beside(beside(cell, side + 2), side + 3)) ? floor : MARK.bend;
  return floor === MARK.wall && isWall(beside(beside(cell, side), side + 1)) ? MARK.round : floor;
}

/** @param {Sheet} sheet */
function roundNearChanges(sheet) {
  const taken = new Set(sheet.draft.things.map(({ at }) => `${cellOf(at)}`));
  for (const [x, y] of [...sheet.changed])
    for (let i = 0; i < 9; i++) {
      const cell = /** @type {Cell} */ ([x + (i % 3) - 1, y + Math.floor(i / 3) - 1]);
      if (!taken.has(`${cell}`)) sheet.set(cell, rounded(sheet, cell), sheet.item(cell));
    }
}

/**
 * Ends an edit: squares each corner that has lost a wall, and drops what is loose inside one.
 * @param {Sheet} sheet
 * @param {boolean} [rounding] whether to round the corners that it has made
 */
export function finish(sheet, rounding) {
  if (rounding) roundNearChanges(sheet);
  /** @param {import('./draft.js').Thing} thing */
  const isFree = ({ kind, at }) => !THINGS[kind].loose || !isWalled(sheet.floor(cellOf(at)));
  for (const { at } of sheet.draft.things.filter((thing) => !isFree(thing)))
    if (sheet.floor(cellOf(at)) === MARK.bend) sheet.set(cellOf(at), MARK.floor);
  // The list grows as this goes.
  for (const changed of sheet.changed)
    for (const cell of [changed, ...SIDES.map((side) => beside(changed, side))])
      if (TILE_OF_MARK[sheet.floor(cell)].corner && !isBacked(sheet, cell))
        sheet.set(cell, MARK.floor);
  const things = sheet.draft.things.filter(isFree);
  return { ...sheet.draft, things };
}

/** @type {(draft: Draft) => Cell} */
export function startOf({ items }) {
  const y = items.findIndex((row) => row.includes(MARK.start));
  return [items[y]?.indexOf(MARK.start) ?? -1, y];
}

/** @type {(sheet: Sheet, cell: Cell, mark: string) => void} Nothing but another start removes the start. */
function put(sheet, cell, mark) {
  const [floor, item] = [sheet.floor(cell), sheet.item(cell)];
  const bare = isWalled(floor) ? MARK.floor : floor;
  if (mark === MARK.start && holds(sheet.draft, cell)) {
    const start = startOf(sheet.draft);
    sheet.set(start, sheet.floor(start));
    sheet.set(cell, bare, mark);
  } else if (item === MARK.start) {
    if (!TILE_OF_MARK[mark].item && !isHazard(mark)) sheet.set(cell, mark, item);
  } else if (TILE_OF_MARK[mark].item) {
    sheet.set(cell, isHazard(bare) ? MARK.floor : bare, mark);
  } else if (squared(floor) !== mark || mark === MARK.floor) {
    if (!TILE_OF_MARK[mark].corner || isBacked(sheet, cell))
      sheet.set(cell, mark, isHazard(mark) ? NO_ITEM : item);
  }
}

/** @param {string} floor Whether nothing should lie on it. */
const isHazard = (floor) => isWalled(floor) || floor === MARK.hole || floor === MARK.pit;

/** @type {(draft: Draft, cells: Cell[], marks: string | string[], rounding?: boolean) => Draft} */
export function paint(draft, cells, marks, rounding) {
  const sheet = new Sheet(draft);
  cells.forEach((cell, i) => put(sheet, cell, Array.isArray(marks) ? marks[i] : marks));
  return finish(sheet, rounding && !TILE_OF_MARK[marks[0]].corner);
}

/** @type {(draft: Draft, cells: Cell[], rounding: boolean) => Draft} Takes an item, or else the floor. */
export function erase(draft, cells, rounding) {
  const sheet = new Sheet(draft);
  for (const [x, y] of cells) {
    const item = draft.items[y]?.[x];
    if (item !== MARK.start) sheet.set([x, y], item === NO_ITEM ? MARK.floor : sheet.floor([x, y]));
  }
  return finish(sheet, rounding);
}

/** @type {(from: Cell, to: Cell) => Cell[]} Each tile shares a side with the last, so a wall has no gaps. */
export function lineOf([x, y], [toX, toY]) {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  /** @type {Cell[]} */
  const cells = [[x, y]];
  for (let i = 0, j = 0; i < across || j < down;) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    cells.push([x + i * Math.sign(toX - x), y + j * Math.sign(toY - y)]);
  }
  return cells;
}

/** @type {(a: Cell, b: Cell) => import('../levels/plan.js').Box} */
export const boxOf = (a, b) => ({
  x: Math.min(a[0], b[0]),
  y: Math.min(a[1], b[1]),
  width: Math.abs(a[0] - b[0]) + 1,
  height: Math.abs(a[1] - b[1]) + 1,
});

/** @type {(box: import('../levels/plan.js').Box) => Cell[]} */
export const cellsIn = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);

/** @type {(draft: Draft, from: Cell) => Cell[]} All the floor like it that it joins. */
export function patchOf(draft, from) {
  /** @param {Cell} cell */
  const floorAt = ([x, y]) => squared(draft.floors[y][x]);
  const cells = holds(draft, from) ? [from] : [];
  const seen = new Set([`${from}`]);
  for (const cell of cells)
    for (const next of SIDES.map((side) => beside(cell, side))) {
      if (seen.has(`${next}`) || !holds(draft, next) || floorAt(next) !== floorAt(from)) continue;
      seen.add(`${next}`);
      cells.push(next);
    }
  return cells;
}

/** @type {(from: Cell, to: Cell) => number} The nearest of the four facings, or -1. */
export function sideToward([x, y], [toX, toY]) {
  const [across, down] = [toX - x, toY - y];
  if (!across && !down) return -1;
  return Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
}
