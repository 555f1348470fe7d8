// Turns fingers, a mouse and keys on the board into strokes and moves of the view. One finger or
// the left button draws; two fingers, the other buttons or the wheel pan and zoom.
import { $ } from '../dom.js';
import { cellAt } from './board.js';
import { STEPS } from './catalogue.js';
import { sameCell } from './draft.js';

/** @typedef {import('./draft.js').Cell} Cell */
/** @typedef {{x: number, y: number}} Point */

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WHEEL_ZOOM = 0.002; // For each pixel that it scrolls.
const SLOP_PIXELS = 7; // A finger rolls this far in a tap.

/**
 * @param {object} editor
 * @param {(path: Cell[]) => void} editor.draw the stroke so far
 * @param {(keep: boolean) => void} editor.lift
 * @param {(from: Point, to: Point, zoom: number) => void} editor.carry
 * @param {(step: number[]) => Cell} editor.moveCursor
 */
export function listenToBoard({ draw, lift, carry, moveCursor }) {
  const board = $('#board');
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Cell[] | null} */
  let path = null;
  let landed = { x: 0, y: 0 };

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function grip() {
    const [a, b = a] = down.values();
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
    };
  }

  /** @param {Cell} cell */
  function extend(cell) {
    if (path && !sameCell(cell, path[path.length - 1])) draw((path = [...path, cell]));
  }

  /** @param {boolean} keep */
  function end(keep) {
    if (path) lift(keep);
    path = null;
  }

  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, (landed = pointOf(event)));
    if (down.size > 1 || event.button) end(false);
    else draw((path = [cellAt(landed)]));
  };
  board.onpointermove = (event) => {
    if (!down.has(event.pointerId)) return;
    const [before, point] = [grip(), pointOf(event)];
    down.set(event.pointerId, point);
    if (!path) carry(before, grip(), grip().spread / before.spread);
    else if (path.length > 1 || Math.hypot(point.x - landed.x, point.y - landed.y) > SLOP_PIXELS)
      extend(cellAt(point));
  };
  board.onpointerup = board.onpointercancel = ({ pointerId, type }) => {
    down.delete(pointerId);
    end(type === 'pointerup');
  };
  board.oncontextmenu = (event) => event.preventDefault();
  board.onwheel = (event) => {
    event.preventDefault();
    if (!path) carry(pointOf(event), pointOf(event), Math.exp(-event.deltaY * WHEEL_ZOOM));
  };

  // The arrows move a cursor, and Space holds the pen down.
  board.onkeydown = (event) => {
    const step = STEPS[ARROWS.indexOf(event.key)];
    if (!step && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    if (step) extend(moveCursor(step));
    else if (!path) draw((path = [moveCursor([0, 0])]));
  };
  board.onkeyup = ({ key }) => key === ' ' && end(true);
  board.onblur = () => down.size || end(true);
}
