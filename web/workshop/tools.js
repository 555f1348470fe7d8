// What a stroke does with each tool. A stroke is a pure function of the draft that it began on and
// the tiles that it has crossed, so it can be shown as it goes, and dropped if it becomes a pinch.
import { MARK, THINGS, TILES } from './catalogue.js';
import { cellOf, holds, sameCell, sizeOf } from './draft.js';
import { move, replaced, within } from './regions.js';
import { add, canWire, change, remove, thingAt, wire } from './things.js';
import { boxOf, cellsIn, erase, lineOf, paint, patchOf, sideToward } from './tiles.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./draft.js').Cell} Cell */

/**
 * @typedef {object} State
 * @property {Draft} draft
 * @property {number} [thing] the place in the list of the one that is selected
 * @property {import('../levels/plan.js').Box} [box] that is selected
 * @property {boolean} [copying] whether a drag of the box leaves it behind
 * @property {[Cell, Cell]} [lead] a wire that is being drawn
 */

/** @typedef {{tool: string, brush: string, side: number, rounding: boolean}} Pen `side` is for a floor with a direction. */

export const TOOLS = ['paint', 'line', 'rectangle', 'fill', 'erase', 'select'];

/** @type {(draft: Draft, cell: Cell) => Cell} */
function clamped(draft, [x, y]) {
  const { width, height } = sizeOf(draft);
  return [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
}

/** @param {Cell[]} path */
const trail = (path) =>
  path.flatMap((cell, i) => (i ? lineOf(path[i - 1], cell).slice(1) : [cell]));

// Dropped on a thing that it can be wired to, it is wired, and stays where it was.
/** @type {(state: State, thing: number, from: Cell, to: Cell) => State} */
function dragThing({ draft, thing: selected }, thing, from, to) {
  const dragged = draft.things[thing];
  const target = thingAt(draft, to);
  if (target >= 0 && canWire(dragged, draft.things[target]))
    return { draft: wire(draft, thing, target), thing, lead: [from, to] };
  const byEnd = dragged.to && (selected === thing || THINGS[dragged.kind].spans);
  if (byEnd && dragged.to && sameCell(cellOf(dragged.to), from) && !sameCell(from, to))
    return { draft: change(draft, thing, { to }), thing };
  if (byEnd && sameCell(cellOf(dragged.at), from) && !sameCell(from, to))
    return { draft: change(draft, thing, { at: to }), thing };
  if (sameCell(from, to)) return { draft, thing };
  const moved = replaced(dragged, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]]);
  return { draft: change(draft, thing, moved), thing };
}

/** @type {(state: State, from: Cell, to: Cell) => State} */
function select(state, from, to) {
  const { draft, box, copying = false } = state;
  if (!box || !within(box, from))
    return holds(draft, from) || !sameCell(from, to)
      ? { draft, box: boxOf(clamped(draft, from), clamped(draft, to)) }
      : { draft };
  const { width, height } = sizeOf(draft);
  const x = Math.min(Math.max(box.x + to[0] - from[0], 0), width - box.width);
  const y = Math.min(Math.max(box.y + to[1] - from[1], 0), height - box.height);
  if (x === box.x && y === box.y) return state;
  return { draft: move(draft, box, [x - box.x, y - box.y], copying), box: { ...box, x, y } };
}

/** @type {(draft: Draft, cells: Cell[], rounding: boolean) => Draft} A stroke that begins on a thing takes only things. */
function rub(draft, cells, rounding) {
  if (thingAt(draft, cells[0]) < 0) return erase(draft, cells, rounding);
  return cells.reduce(
    (left, cell) => (thingAt(left, cell) < 0 ? left : remove(left, thingAt(left, cell))),
    draft,
  );
}

// A floor with a direction follows the stroke.
/** @type {(draft: Draft, pen: Pen, path: Cell[]) => Draft} */
function paintTiles(draft, { tool, brush, side, rounding }, path) {
  const [from, to] = [path[0], path[path.length - 1]];
  const { marks } = /** @type {import('./catalogue.js').TileKind} */ (
    TILES.find(({ name }) => name === brush)
  );
  /** @type {(a: Cell, b: Cell) => string} */
  const markAlong = (a, b) =>
    (marks[0] !== MARK.blinking && marks[sideToward(a, b)]) || (marks[side] ?? marks);
  if (marks === MARK.start) return paint(draft, [clamped(draft, to)], marks, rounding);
  if (tool === 'line') return paint(draft, lineOf(from, to), markAlong(from, to), rounding);
  if (tool === 'fill') return paint(draft, patchOf(draft, from), markAlong(from, to), rounding);
  if (tool === 'rectangle')
    return paint(
      draft,
      cellsIn(boxOf(clamped(draft, from), clamped(draft, to))),
      marks[side] ?? marks,
      rounding,
    );
  const cells = trail(path);
  const along = cells.map((cell, i) =>
    cells[i + 1] ? markAlong(cell, cells[i + 1]) : markAlong(cells[i - 1] ?? cell, cell),
  );
  return paint(draft, cells, along, rounding);
}

/** @type {(state: State, pen: Pen, path: Cell[]) => State} */
export function stroke(state, pen, path) {
  const { draft, box } = state;
  const [from, to] = [path[0], path[path.length - 1]];
  if (pen.tool === 'erase') return { draft: rub(draft, trail(path), pen.rounding) };
  if (pen.tool !== 'select' && !THINGS[pen.brush]) return { draft: paintTiles(draft, pen, path) };
  const thing = thingAt(draft, from);
  if (thing >= 0 && !(box && within(box, from)))
    return dragThing(state, thing, from, clamped(draft, to));
  if (pen.tool === 'select') return select(state, from, to);
  return { draft: holds(draft, from) ? add(draft, pen.brush, from, clamped(draft, to)) : draft };
}
