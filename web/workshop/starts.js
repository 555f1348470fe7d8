// What a new level may begin as.
import { ROOM_TILES } from '#c';
import { MARK } from './catalogue.js';
import { draftOf, jsonOf } from './draft.js';
import { boxOf, cellsIn, paint } from './tiles.js';

/** @typedef {import('./draft.js').Cell} Cell */

const MAZE_CELLS = [5, 7];

/** @type {(width: number, height: number) => import('./draft.js').Draft} */
function tray(width, height) {
  const rows = Array.from(
    { length: height },
    (_, y) => (y ? MARK.wall : MARK.start) + MARK.wall.repeat(width - 1),
  );
  const middle = Math.floor(width / 2);
  let draft = paint(draftOf(JSON.stringify({ rows })), [[middle, height - 3]], MARK.start);
  draft = paint(draft, [[0, 0]], MARK.wall);
  draft = paint(draft, cellsIn(boxOf([1, 1], [width - 2, height - 2])), MARK.floor, true);
  return paint(draft, [[middle, 2]], MARK.exit);
}

export const blankLevel = () => jsonOf(tray(11, 15));

// It has the doors that a room of the Labyrinth needs.
export function blankRoom() {
  const [first, last] = [ROOM_TILES / 2 - 2, ROOM_TILES / 2 + 1];
  const doors = [0, ROOM_TILES - 1].flatMap((y) => cellsIn(boxOf([first, y], [last, y])));
  return jsonOf(paint(tray(ROOM_TILES, ROOM_TILES), doors, MARK.floor));
}

// Carved depth first, and written as the micromouse contest writes one.
export function randomMaze() {
  const [across, down] = MAZE_CELLS;
  const lines = Array.from({ length: 2 * down + 1 }, (_, y) => [
    ...(y % 2 ? '|   '.repeat(across) + '|' : 'o---'.repeat(across) + 'o'),
  ]);
  const seen = new Set();
  let farthest = { x: 0, y: 0, depth: 0 };
  /** @type {(x: number, y: number, depth: number) => void} */
  function carve(x, y, depth) {
    seen.add(`${[x, y]}`);
    if (depth > farthest.depth) farthest = { x, y, depth };
    for (
      const ways = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ];
      ways.length;
    ) {
      const [[dx, dy]] = ways.splice(Math.floor(Math.random() * ways.length), 1);
      if (
        x + dx < 0 ||
        y + dy < 0 ||
        x + dx >= across ||
        y + dy >= down ||
        seen.has(`${[x + dx, y + dy]}`)
      )
        continue;
      const middle = 4 * x + 2 + 2 * dx;
      lines[2 * y + 1 + dy].fill(' ', middle - Math.abs(dy), middle + Math.abs(dy) + 1);
      carve(x + dx, y + dy, depth + 1);
    }
  }
  carve(0, down - 1, 0);
  lines[2 * down - 1][2] = 'S';
  lines[2 * farthest.y + 1][4 * farthest.x + 2] = 'G';
  return lines.map((line) => line.join('')).join('\n');
}
