// The shapes of the rooms that have been seen, a chunk at a time, kept while the map is open.
import { CHUNK_ROOMS } from '#c';
import { engine } from '../engine/engine.js';

const HALF_ROOM = 0.33; // These are in rooms.
const CHAMFER = 0.1;
const HALF_WAY = 0.1;

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * Its paths count rooms from the chunk's top left.
 * @typedef {object} Plate
 * @property {number} ring
 * @property {Path2D} floor
 * @property {Path2D} walls
 * @property {Path2D} ways from door to door, for a distant view
 * @property {{x: number, y: number, kind: number}[]} landmarks
 */

/** @type {Map<string, Plate | null>} */
const plates = new Map();

export const forgetPlates = () => plates.clear();

/**
 * A room's outline, clockwise from its top left. A point that is marked lies across a doorway from
 * the one before.
 * @type {(doors: number) => [x: number, y: number, open?: boolean][]}
 */
const outline = (doors) =>
  SIDES.flatMap(([dx, dy], side) => {
    /** @type {(along: number, out: number, open?: boolean) => [number, number, boolean?]} */
    const at = (along, out, open) => [dx * out - dy * along, dy * out + dx * along, open];
    const door = [
      at(-HALF_WAY, HALF_ROOM),
      at(-HALF_WAY, 0.5),
      at(HALF_WAY, 0.5, true),
      at(HALF_WAY, HALF_ROOM),
    ];
    const corner = HALF_ROOM - CHAMFER;
    return [at(-corner, HALF_ROOM), ...((doors >> side) & 1 ? door : []), at(corner, HALF_ROOM)];
  });

/** A room's three paths about its middle, for each set of doors. */
const ROOMS = Array.from({ length: 1 << SIDES.length }, (_, doors) => {
  const [floor, walls, ways] = [new Path2D(), new Path2D(), new Path2D()];
  const points = outline(doors);
  for (const [x, y, open] of [...points, points[0]]) {
    floor.lineTo(x, y);
    walls[open ? 'moveTo' : 'lineTo'](x, y);
  }
  SIDES.forEach(([dx, dy], side) => {
    if (!((doors >> side) & 1)) return;
    ways.moveTo(0, 0);
    ways.lineTo(dx / 2, dy / 2);
  });
  return { floor, walls, ways };
});

/** @type {(chart: import('#c').Chart) => Plate} */
function engrave({ ring, doors, landmarks, landmarkCount }) {
  const [floor, walls, ways] = [new Path2D(), new Path2D(), new Path2D()];
  doors.forEach((mask, i) => {
    if (!mask) return;
    const at = { e: (i % CHUNK_ROOMS) + 0.5, f: Math.floor(i / CHUNK_ROOMS) + 0.5 };
    floor.addPath(ROOMS[mask].floor, at);
    walls.addPath(ROOMS[mask].walls, at);
    ways.addPath(ROOMS[mask].ways, at);
  });
  const marks = landmarks
    .slice(0, landmarkCount)
    .map(({ room, kind }) => ({ x: room.x + 0.5, y: room.y + 0.5, kind }));
  return { ring, floor, walls, ways, landmarks: marks };
}

/** @type {(x: number, y: number) => Plate | null | undefined} Of a chunk, if any of it has been seen. */
export function plateAt(x, y) {
  const key = `${x},${y}`;
  if (!plates.has(key)) {
    const chart = engine.chart(x, y);
    plates.set(key, chart && engrave(chart));
  }
  return plates.get(key);
}
