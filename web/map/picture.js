// Draws the map as an engraved chart: the rings and their names, the rooms, and what is in them.
import { CHUNK_ROOMS, ROOM_TILES, SEAL_COUNT, TileKindNames } from '#c';
import { pixelRatio } from '../engine/display.js';
import { status } from '../engine/engine.js';
import { ICONS } from '../icons.js';
import { ringName } from '../text/names.js';
import { plateAt } from './plates.js';

const MOST_ROOMS = 140; // Along the screen's longer side.
// In CSS pixels. With fewer to a room, rooms are lines and landmarks are dots.
const ROOM_SCALE = 14;
const POINTER_MARGINS = { side: 26, top: 84, bottom: 140 };

const BRASS = '#c9a256';
const GROUND = '#0d1217';
const RING_COLOURS = ['#6f8cab', '#4fa58f', '#c08a45', '#a5cdea', '#9478c4'];

/** @type {Record<string, [icon: string, colour: string]>} Most are by TileKind. */
export const MARKS = {
  lanternLit: ['lantern', '#ffd77a'],
  lantern: ['lantern', '#8e99a2'],
  gateWell: ['well', '#7fd6ff'],
  gateVault: ['vault', '#a5ecb0'],
  gateCavern: ['cavern', '#d2adff'],
  lair: ['lair', '#ffae54'],
  gateCleared: ['seal', '#8e99a2'],
  gold: ['coin', '#ffb648'],
  machine: ['gear', BRASS],
  aim: ['flag', '#fff'],
};

/** @typedef {{x: number, y: number}} Point In rooms. */
/** @typedef {Point & {scale: number}} View Its centre, and the CSS pixels to a room. */
/** @typedef {{pen: CanvasRenderingContext2D, view: View, width: number, height: number}} Sheet */

/** @param {HTMLCanvasElement} canvas */
export const leastScale = (canvas) =>
  Math.max(canvas.clientWidth, canvas.clientHeight) / MOST_ROOMS;

/** @type {(sheet: Sheet, point: Point) => Point} In CSS pixels. */
const onSheet = ({ view, width, height }, { x, y }) => ({
  x: width / 2 + (x - view.x) * view.scale,
  y: height / 2 + (y - view.y) * view.scale,
});

/** @type {(sheet: Sheet, pixel: Point, size?: number) => void} Puts the origin there, `size` pixels to a unit. */
function workAt({ pen }, { x, y }, size = 1) {
  const ratio = pixelRatio();
  pen.setTransform(size * ratio, 0, 0, size * ratio, x * ratio, y * ratio);
}

/** @type {(sheet: Sheet, pixel: Point, radius: number, fill: string, edge?: string) => void} */
function disc(sheet, pixel, radius, fill, edge = '#0000') {
  const { pen } = sheet;
  workAt(sheet, pixel);
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
  pen.fill();
  pen.stroke();
}

/** @type {(sheet: Sheet, pixel: Point, radius: number, mark: [string, string]) => void} */
function badge(sheet, pixel, radius, [name, colour]) {
  disc(sheet, pixel, radius, GROUND, colour);
  workAt(sheet, pixel, radius / 17);
  sheet.pen.translate(-12, -12);
  sheet.pen.lineWidth = 2;
  sheet.pen.stroke(new Path2D(ICONS[name]));
}

/** @type {(sheet: Sheet, point: Point, kind: string) => void} */
function mark(sheet, point, kind) {
  const { scale } = sheet.view;
  const pixel = onSheet(sheet, point);
  if (scale < ROOM_SCALE) disc(sheet, pixel, Math.max(scale * 0.35, 2.5), MARKS[kind][1], GROUND);
  else badge(sheet, pixel, Math.max(scale * 0.24, 8), MARKS[kind]);
}

/** @param {Sheet} sheet Rhumb lines from the first room, as on a sea chart. */
function drawRose(sheet) {
  const { pen, view } = sheet;
  const reach = SEAL_COUNT * CHUNK_ROOMS * view.scale;
  workAt(sheet, onSheet(sheet, { x: 0.5, y: 0.5 }));
  pen.beginPath();
  for (let angle = 0; angle < 6.2; angle += Math.PI / 16) {
    pen.moveTo(0, 0);
    pen.lineTo(Math.cos(angle) * reach * 1.5, Math.sin(angle) * reach * 1.5);
  }
  Object.assign(pen, { strokeStyle: `${BRASS}1c`, lineWidth: 1 });
  pen.stroke();
}

/** @type {(sheet: Sheet, ring: number) => void} Its outer border is a square about the origin. */
function drawRing(sheet, ring) {
  const { pen, view } = sheet;
  const half = ring * CHUNK_ROOMS * view.scale;
  const colour = RING_COLOURS[ring - 1];
  const band = CHUNK_ROOMS * view.scale;
  workAt(sheet, onSheet(sheet, { x: 0, y: 0 }));
  /** @type {(inset: number, lineWidth: number, strokeStyle: string, dashes?: number[]) => void} */
  const square = (inset, lineWidth, strokeStyle, dashes = []) => {
    Object.assign(pen, { lineWidth, strokeStyle }).setLineDash(dashes);
    pen.strokeRect(inset - half, inset - half, 2 * (half - inset), 2 * (half - inset));
  };
  square(band / 2, band, `${colour}12`);
  square(2.5, 3, `${BRASS}66`, [view.scale, view.scale]);
  square(0.5, 1, `${BRASS}aa`);
  square(4.5, 1, `${BRASS}66`);
}

/** @type {(sheet: Sheet, ring: number) => void} On each side, where that is nearest to the view. */
function nameRing(sheet, ring) {
  const { pen, view } = sheet;
  const size = Math.min(Math.max(view.scale * 1.5, 10), 15);
  const half = ring * CHUNK_ROOMS * view.scale;
  const name = ringName(ring).toLocaleUpperCase();
  pen.font = `${size}px ${getComputedStyle(pen.canvas).getPropertyValue('--serif')}`;
  const width = pen.measureText(name).width + size * 3.2;
  const room = Math.max(half - width / 2 - size, 0);
  const middles = [view.x, view.y, view.x, -view.y];
  for (let side = 0; side < (view.scale < ROOM_SCALE ? 1 : 4); side++) {
    workAt(sheet, onSheet(sheet, { x: 0, y: 0 }));
    pen.rotate([0, 1, 0, -1][side] * (Math.PI / 2));
    pen.translate(
      Math.min(Math.max(middles[side] * view.scale, -room), room),
      (side === 2 ? 1 : -1) * (half - size * 0.8),
    );
    Object.assign(pen, { fillStyle: GROUND, strokeStyle: `${BRASS}aa`, lineWidth: 1 });
    pen.fillRect(-width / 2, -size * 0.8, width, size * 1.6);
    pen.strokeRect(-width / 2, -size * 0.8, width, size * 1.6);
    Object.assign(pen, {
      fillStyle: RING_COLOURS[ring - 1],
      textAlign: 'center',
      textBaseline: 'middle',
    });
    pen.fillText(name, size * 0.7, 1);
    pen.beginPath();
    pen.arc(size * 1.1 - width / 2, 0, size * 0.42, 0, 2 * Math.PI);
    pen.fillStyle = (status.sealed >> (ring - 1)) & 1 ? '#ffd77a' : GROUND;
    pen.fill();
    pen.stroke();
  }
}

/** @type {(sheet: Sheet, plate: import('./plates.js').Plate) => void} */
function drawRooms({ pen, view: { scale } }, { ring, floor, walls, ways }) {
  const colour = RING_COLOURS[(ring - 1) % SEAL_COUNT];
  /** @type {(path: Path2D, pixels: number, strokeStyle: string) => void} */
  const stroke = (path, pixels, strokeStyle) =>
    Object.assign(pen, { lineWidth: pixels / scale, strokeStyle }).stroke(path);
  if (scale < ROOM_SCALE) return stroke(ways, Math.max(scale * 0.4, 1.5), colour);
  // Lines that follow the walls outward, as an engraver shows a shore.
  stroke(walls, scale * 0.2 + 1, `${colour}30`);
  stroke(walls, scale * 0.2 - 1, GROUND);
  stroke(walls, scale * 0.1 + 1, `${colour}70`);
  stroke(walls, scale * 0.1 - 1, GROUND);
  for (pen.fillStyle of [GROUND, `${colour}66`]) pen.fill(floor);
  stroke(walls, 1.3, '#e8c372');
}

/** @type {(sheet: Sheet, point: Point, look: [string, string]) => void} At the edge, if it is off screen. */
function pointTo(sheet, point, look) {
  const { pen, width, height } = sheet;
  const { x, y } = onSheet(sheet, point);
  if (x > 0 && x < width && y > 0 && y < height) return;
  const { side, top, bottom } = POINTER_MARGINS;
  const [dx, dy] = [x - width / 2, y - height / 2];
  const share = Math.min(
    (width / 2 - side) / Math.abs(dx),
    Math.max(height / 2 - (dy < 0 ? top : bottom), side) / Math.abs(dy),
  );
  const pixel = { x: width / 2 + dx * share, y: height / 2 + dy * share };
  workAt(sheet, pixel);
  pen.rotate(Math.atan2(dy, dx));
  pen.fillStyle = look[1];
  pen.fill(new Path2D('M9-9 23 0 9 9z'));
  badge(sheet, pixel, 13, look);
}

/** @type {(sheet: Sheet, ball: Point, chosen?: Point) => void} */
function drawWhereabouts(sheet, ball, chosen) {
  const { dropped, droppedX, droppedY, goal } = status;
  const heap = { x: (droppedX + 0.5) / ROOM_TILES, y: (droppedY + 0.5) / ROOM_TILES };
  const aim = { x: goal.x + 0.5, y: goal.y + 0.5 };
  const flag = onSheet(sheet, aim);
  if (dropped) mark(sheet, heap, 'gold');
  disc(sheet, flag, Math.max(sheet.view.scale * 0.24, 8) + 4, '#0000', '#fff');
  badge(sheet, { x: flag.x + 15, y: flag.y - 15 }, 9, MARKS.aim);
  if (chosen) disc(sheet, onSheet(sheet, chosen), 23, '#0000', '#fff');
  disc(sheet, onSheet(sheet, ball), 18, '#fff3cf30');
  disc(sheet, onSheet(sheet, ball), 6, '#fff3cf', '#5d4215');
  pointTo(sheet, aim, dropped && !status.hunted ? MARKS.gold : MARKS.aim);
  pointTo(sheet, ball, ['bob', '#fff3cf']);
}

/**
 * Returns the landmarks in and about the view.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {Point} [ball] without it, the map is only a picture
 * @param {Point} [chosen] a lantern to ring
 */
export function drawMap(canvas, view, ball, chosen) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * pixelRatio();
  canvas.height = height * pixelRatio();
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const sheet = { pen, view, width, height };
  pen.lineJoin = 'round';
  drawRose(sheet);
  for (let ring = 1; ring <= SEAL_COUNT; ring++) drawRing(sheet, ring);

  const landmarks = [];
  /** @type {(middle: number, pixels: number) => number[]} The first and last chunks in view. */
  const span = (middle, pixels) =>
    [-0.5, 0.5].map((end) => Math.floor((middle + (end * pixels) / view.scale) / CHUNK_ROOMS));
  const [[left, right], [top, bottom]] = [span(view.x, width), span(view.y, height)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const plate = plateAt(x, y);
      if (!plate) continue;
      workAt(sheet, onSheet(sheet, { x: x * CHUNK_ROOMS, y: y * CHUNK_ROOMS }), view.scale);
      drawRooms(sheet, plate);
      landmarks.push(...plate.landmarks);
    }
  }
  for (let ring = 1; ring <= SEAL_COUNT; ring++) nameRing(sheet, ring);
  for (const landmark of landmarks) mark(sheet, landmark, TileKindNames[landmark.kind]);
  mark(sheet, { x: 0.5, y: 0.5 }, 'machine');
  if (ball) drawWhereabouts(sheet, ball, chosen);
  return landmarks;
}
