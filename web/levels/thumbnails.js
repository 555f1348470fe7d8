// Small pictures of levels. Each is painted when it comes into sight, and only one in a frame, so
// that the menu still answers.
import { element } from '../dom.js';
import { endPlans, fit, matchScreen, paintPlan } from './plan.js';

/** @typedef {import('./plan.js').Box} Box */
/** @typedef {() => {json: string, part: Box}} Subject */

const CLOSE_UP_TILES = 16;
const THING_INTEREST = 25; // In tiles of bare floor.

/** @type {WeakMap<Element, Subject>} */
const subjects = new WeakMap();
/** @type {Set<HTMLCanvasElement>} */
const due = new Set();

function paintNext() {
  const [canvas] = due;
  due.delete(canvas);
  const subject = canvas.clientWidth > 0 && subjects.get(canvas)?.();
  if (subject) {
    sight.unobserve(canvas);
    paintPlan(matchScreen(canvas), subject.json, fit(subject.part, canvas));
    canvas.classList.add('painted');
  }
  if (due.size) requestAnimationFrame(paintNext);
  else endPlans();
}

const sight = new IntersectionObserver((changes) => {
  const idle = !due.size;
  for (const { target, isIntersecting } of changes)
    if (isIntersecting) due.add(/** @type {HTMLCanvasElement} */ (target));
  if (idle && due.size) requestAnimationFrame(paintNext);
});

/** @param {Subject} subject */
export function pictureOf(subject) {
  const canvas = element('canvas', { className: 'thumbnail' });
  subjects.set(canvas, subject);
  sight.observe(canvas);
  return canvas;
}

/** @type {(level: import('./plan.js').Plan) => Box} */
function busiestPart({ json, width, height }) {
  /** @type {{rows: string[], things?: {at: number[]}[]}} */
  const { rows, things = [] } = JSON.parse(json);
  const [across, down] = [width, height].map((tiles) => Math.min(tiles, CLOSE_UP_TILES));
  let best = { x: 0, y: 0, width: across, height: down, interest: 0 };
  for (let y = 0; y <= height - down; y += 2)
    for (let x = 0; x <= width - across; x += 2) {
      const marks = rows.slice(y + 1, y + down - 1).map((row) => row.slice(x + 1, x + across - 1));
      const open = marks.join('').replace(/[# ]/g, '');
      const held = things.filter(
        ({ at }) => at[0] > x && at[0] < x + across - 1 && at[1] > y && at[1] < y + down - 1,
      );
      const interest = open.length + open.replaceAll('.', '').length + THING_INTEREST * held.length;
      if (interest > best.interest) best = { ...best, x, y, interest };
    }
  return best;
}

/** @param {import('./plan.js').Plan} level It shows the part where the most is going on. */
export const thumbnail = (level) =>
  pictureOf(() => ({ json: level.json, part: busiestPart(level) }));
