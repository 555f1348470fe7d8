// The way that a ball went, as a line of light.
import { engine } from '../engine/engine.js';

/** @typedef {{x: number, y: number}} Point */

const LEAP_TILES = 4; // Farther than this in one step, the ball was moved and did not roll.

// That of the replay on the result screen.
export function shownRoute() {
  const points = [];
  for (let point; (point = engine.shownRoute(points.length));) points.push(point);
  return points;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import('./plan.js').View} view
 * @param {Point[]} points in tiles
 * @param {number} width in pixels
 */
export function strokeRoute(context, { x, y, scale }, points, width, colour = '#fff3cf') {
  context.save();
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  points.forEach((point, i) => {
    const last = points[i - 1];
    const rolled = last && Math.hypot(point.x - last.x, point.y - last.y) < LEAP_TILES;
    context[rolled ? 'lineTo' : 'moveTo']((point.x - x) * scale, (point.y - y) * scale);
  });
  Object.assign(context, { strokeStyle: '#000a', lineWidth: width * 2 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  const end = points.at(-1);
  context.beginPath();
  if (end) context.arc((end.x - x) * scale, (end.y - y) * scale, width * 2, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: colour }).fill();
  context.restore();
}
