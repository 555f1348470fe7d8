// The picture of a result, to show and to send: the route, over its level if it has one.
import { element } from '../dom.js';
import { readLevel } from '../levels/level.js';
import { contextOf, fit, paintLevel } from '../levels/plan.js';
import { shownRoute, strokeRoute } from '../levels/route.js';

/** @typedef {import('../levels/route.js').Point} Point */

const [WIDTH, FOOT, MARGIN] = [900, 170, 36]; // In pixels.
const LEAST_TILES = 12;
const [SHORTEST, TALLEST] = [0.6, 1.25]; // Of a plan, as a share of its width.

/** @param {Point[]} points */
function boxOf(points) {
  const [[x, width], [y, height]] = /** @type {const} */ (['x', 'y']).map((axis) => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    const [low, high] = [values[0], values[values.length - 1]];
    const size = Math.max((high - low) * 1.2, LEAST_TILES);
    return [(low + high - size) / 2, size];
  });
  return { x, y, width, height };
}

/** @param {string} json */
function overLevel(json) {
  const level = readLevel(json);
  const share = Math.min(Math.max(level.height / level.width, SHORTEST), TALLEST);
  const canvas = element('canvas', { width: WIDTH, height: Math.round(WIDTH * share) });
  const view = paintLevel(canvas, level);
  strokeRoute(contextOf(canvas), view, shownRoute(), Math.max(view.scale / 8, 3));
  return canvas;
}

// Each leg of the run has a square of a surveyor's sheet.
function overGrid() {
  const canvas = element('canvas', { width: WIDTH, height: WIDTH });
  const context = contextOf(canvas);
  context.fillStyle = '#18212b';
  context.fillRect(0, 0, WIDTH, WIDTH);
  context.fillStyle = '#c9a25622';
  for (let at = 0; at < WIDTH; at += WIDTH / 20) {
    context.fillRect(at, 0, 2, WIDTH);
    context.fillRect(0, at, WIDTH, 2);
  }
  const route = shownRoute();
  const legs = [...new Set(route.map(({ leg }) => leg))];
  const across = Math.ceil(Math.sqrt(legs.length));
  const side = WIDTH / across;
  legs.forEach((leg, i) => {
    const points = route.filter((point) => point.leg === leg);
    context.setTransform(1, 0, 0, 1, (i % across) * side, Math.floor(i / across) * side);
    strokeRoute(context, fit(boxOf(points), { width: side, height: side }), points, 5, '#f3d58a');
  });
  return canvas;
}

/**
 * Of the replay on the result screen.
 * @param {HTMLCanvasElement} canvas
 * @param {{level: string, name: string, time: string}} result
 */
export function paintCard(canvas, { level, name, time }) {
  const plan = level ? overLevel(level) : overGrid();
  Object.assign(canvas, { width: WIDTH, height: plan.height + FOOT });
  const context = contextOf(canvas);
  const { fontFamily } = getComputedStyle(canvas);
  /** @type {(text: string, size: number, fillStyle: string, textAlign: CanvasTextAlign, y: number) => void} */
  function write(text, size, fillStyle, textAlign, y) {
    Object.assign(context, { font: `${size}px ${fontFamily}`, fillStyle, textAlign });
    const left = textAlign === 'left';
    context.fillText(
      text,
      left ? MARGIN : WIDTH - MARGIN,
      plan.height + y,
      WIDTH * (left ? 0.58 : 0.3),
    );
  }
  context.fillStyle = '#10161d';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(plan, 0, 0);
  context.fillStyle = '#b08a45';
  context.fillRect(0, plan.height, WIDTH, 4);
  write('P L U M B', 30, '#e8c372', 'left', 60);
  write(name, 52, '#ece5d3', 'left', 126);
  write(time, 84, '#e8c372', 'right', 116);
}
