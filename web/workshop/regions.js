// Edits to a rectangle of a draft, or to the whole of it: its tiles and its things together.
import { BLUEPRINT_MAX_THINGS } from '#c';
import { FACINGS, MARK, THINGS, TILE_OF_MARK } from './catalogue.js';
import { cellOf, cellsOf, holds, NO_ITEM, sizeOf } from './draft.js';
import { cellsIn, finish, paint, Sheet, startOf } from './tiles.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./draft.js').Cell} Cell */
/** @typedef {import('./draft.js').Thing} Thing */
/** @typedef {import('../levels/plan.js').Box} Box */

/** @type {(box: Box, cell: Cell) => boolean} */
export const within = ({ x, y, width, height }, cell) =>
  cell[0] >= x && cell[1] >= y && cell[0] < x + width && cell[1] < y + height;

/** @type {(thing: Thing, place: (at: Cell) => Cell) => Thing} */
export const replaced = (thing, place) => ({
  ...thing,
  at: place(thing.at),
  ...(thing.to && { to: place(thing.to) }),
});

/**
 * Ends an edit that may have lost the start, or carried things off the edge.
 * @type {(sheet: Sheet, things: Thing[], start: Cell) => Draft}
 */
function settle(sheet, things, start) {
  const kept = things.filter((thing) => cellsOf(thing).every((cell) => holds(sheet.draft, cell)));
  sheet.draft = { ...sheet.draft, things: kept.slice(0, BLUEPRINT_MAX_THINGS), route: undefined };
  const draft = finish(sheet);
  return startOf(draft)[1] < 0 ? paint(draft, [start], MARK.start) : draft;
}

/** @type {(draft: Draft, box: Box) => Sheet} */
function emptied(draft, box) {
  const sheet = new Sheet(draft);
  const { width, height } = sizeOf(draft);
  const inside = { x: 1, y: 1, width: width - 2, height: height - 2 };
  for (const cell of cellsIn(box)) sheet.set(cell, within(inside, cell) ? MARK.floor : MARK.wall);
  return sheet;
}

/** @type {(draft: Draft, box: Box) => [inside: Thing[], outside: Thing[]]} */
const parted = ({ things }, box) => [
  things.filter(({ at }) => within(box, cellOf(at))),
  things.filter(({ at }) => !within(box, cellOf(at))),
];

/** @type {(draft: Draft, box: Box) => Draft} */
export const clear = (draft, box) =>
  settle(emptied(draft, box), parted(draft, box)[1], startOf(draft));

/** @type {(draft: Draft, box: Box, by: Cell, copying: boolean) => Draft} */
export function move(draft, box, by, copying) {
  /** @type {(at: Cell) => Cell} */
  const shift = ([x, y]) => [x + by[0], y + by[1]];
  const sheet = copying ? new Sheet(draft) : emptied(draft, box);
  for (const [x, y] of cellsIn(box)) {
    const item = draft.items[y][x];
    sheet.set(shift([x, y]), draft.floors[y][x], copying && item === MARK.start ? NO_ITEM : item);
  }
  const [inside, outside] = parted(draft, box);
  const moved = inside.map((thing) => replaced(thing, shift));
  return settle(sheet, [...(copying ? draft.things : outside), ...moved], startOf(draft));
}

/** @type {(draft: Draft, box: Box, axis: 0 | 1) => Draft} Axis 0 swaps left and right. */
export function mirror(draft, box, axis) {
  /** @type {(at: Cell) => Cell} */
  const reflect = ([x, y]) =>
    axis ? [x, 2 * box.y + box.height - 1 - y] : [2 * box.x + box.width - 1 - x, y];
  /** @param {number} side */
  const turned = (side) => (side % 2 === axis ? side : (side + 2) % 4);
  const sheet = new Sheet(draft);
  for (const [x, y] of cellsIn(box)) {
    const floor = draft.floors[y][x];
    const { marks } = TILE_OF_MARK[floor];
    const points = marks.length > 1 && marks[0] !== MARK.blinking;
    sheet.set(
      reflect([x, y]),
      points ? marks[turned(marks.indexOf(floor))] : floor,
      draft.items[y][x],
    );
  }
  const [inside, outside] = parted(draft, box);
  const reflected = inside.map((thing) => ({
    ...replaced(thing, reflect),
    ...(THINGS[thing.kind].faces && {
      facing: FACINGS[turned(FACINGS.indexOf(thing.facing ?? FACINGS[0]))],
      mirrored: !thing.mirrored,
    }),
  }));
  return settle(sheet, [...outside, ...reflected], startOf(draft));
}

/** @type {(draft: Draft, width: number, height: number) => Draft} The right and bottom edges move. */
export function resize(draft, width, height) {
  const old = sizeOf(draft);
  /** @param {string} mark */
  const filled = (mark) => Array(height).fill(mark.repeat(width));
  const sheet = new Sheet({ ...draft, floors: filled(MARK.wall), items: filled(NO_ITEM) });
  for (const [x, y] of cellsIn({ x: 0, y: 0, width: width - 1, height: height - 1 })) {
    const isNew =
      (width > old.width && x >= old.width - 1) || (height > old.height && y >= old.height - 1);
    if (!isNew) sheet.set([x, y], draft.floors[y][x], draft.items[y][x]);
    else if (x && y) sheet.set([x, y], MARK.floor);
  }
  const [x, y] = startOf(draft);
  return settle(sheet, draft.things, [Math.min(x, width - 2), Math.min(y, height - 2)]);
}
