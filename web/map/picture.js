// Draws the map: app/chart.c paints the rooms, and the landmarks go on top as icons.
import { CHART_PIXELS, CHUNK_ROOMS, ROOM_TILES, SEAL_COUNT, TileKindNames } from '#c';
import { element } from '../dom.js';
import { pixelRatio } from '../engine/display.js';
import { engine, status } from '../engine/engine.js';
import { ICONS } from '../icons.js';

const MOST_ROOMS = 140; // Along the screen's longer side.
const EDGING = 0.03; // Of a room.
const ICON_SCALE = 15; // With fewer pixels to a room, landmarks are dots.

/** @type {Record<string, string[]>} An icon and a colour, by TileKind. */
const MARKS = {
  lantern: ['lantern', '#8e99a2'],
  lanternLit: ['lantern', '#ffd77a'],
  gateWell: ['well', '#7fd6ff'],
  gateVault: ['vault', '#a5ecb0'],
  gateCavern: ['cavern', '#d2adff'],
  lair: ['bolt', '#ffae54'],
  gateCleared: ['seal', '#8e99a2'],
};

const sheet = element('canvas', {});

/** @param {HTMLCanvasElement} of */
const penOf = (of) => /** @type {CanvasRenderingContext2D} */ (of.getContext('2d'));

/** @param {HTMLCanvasElement} canvas */
export const leastScale = (canvas) =>
  Math.max(canvas.clientWidth, canvas.clientHeight) / MOST_ROOMS;

/** @typedef {{x: number, y: number}} Point In rooms. */
/** @typedef {Point & {scale: number}} View Its centre, and the CSS pixels to a room. */

/**
 * Paints every chunk in the rectangle onto `sheet`, and returns their landmarks.
 * @type {(left: number, top: number, across: number, down: number) => (Point & {kind: number})[]}
 */
function paintChunks(left, top, across, down) {
  sheet.width = across * CHART_PIXELS;
  sheet.height = down * CHART_PIXELS;
  const image = new ImageData(CHART_PIXELS, CHART_PIXELS);
  const landmarks = [];
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const chart = engine.chart(left + x, top + y);
      if (!chart) continue;
      image.data.set(chart.pixels);
      penOf(sheet).putImageData(image, x * CHART_PIXELS, y * CHART_PIXELS);
      for (const { room, kind } of chart.landmarks.slice(0, chart.landmarkCount))
        landmarks.push({ x: room.x + 0.5, y: room.y + 0.5, kind });
    }
  }
  return landmarks;
}

/**
 * Returns the landmarks in and about the view.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {Point} ball
 * @param {Point} [chosen] a lantern to ring
 */
export function drawMap(canvas, view, ball, chosen) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const { scale } = view;
  const ratio = pixelRatio();
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  const pen = penOf(canvas);

  /** @type {(point: Point, size: number) => void} Puts the origin there, `size` pixels to a unit. */
  const moveTo = ({ x, y }, size) =>
    pen.setTransform(
      size * ratio,
      0,
      0,
      size * ratio,
      (width / 2 + (x - view.x) * scale) * ratio,
      (height / 2 + (y - view.y) * scale) * ratio,
    );

  /** @type {(point: Point, radius: number, fill: string, edge?: string) => void} */
  function disc(point, radius, fill, edge) {
    moveTo(point, 1);
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.fill();
    if (!edge) return;
    pen.lineWidth = 1.5;
    pen.strokeStyle = edge;
    pen.stroke();
  }

  /** @type {(point: Point, name: string, colour: string) => void} */
  function mark(point, name, colour) {
    if (scale < ICON_SCALE) return disc(point, scale * 0.3, colour);
    const radius = Math.max(scale * 0.27, 8);
    disc(point, radius, '#0d1217', colour);
    moveTo(point, radius / 17);
    pen.translate(-12, -12);
    pen.lineWidth = 2;
    pen.stroke(new Path2D(ICONS[name]));
  }

  const chunkSize = scale * CHUNK_ROOMS;
  const left = Math.floor(view.x / CHUNK_ROOMS - width / 2 / chunkSize);
  const top = Math.floor(view.y / CHUNK_ROOMS - height / 2 / chunkSize);
  const [across, down] = [width, height].map((side) => Math.ceil(side / chunkSize) + 1);
  const landmarks = paintChunks(left, top, across, down);

  /** @type {(dx: number, dy: number) => void} */
  function drawRooms(dx, dy) {
    moveTo({ x: left * CHUNK_ROOMS, y: top * CHUNK_ROOMS }, 1);
    pen.drawImage(sheet, dx * scale, dy * scale, across * chunkSize, down * chunkSize);
  }

  pen.imageSmoothingEnabled = false;
  if (scale >= ICON_SCALE) {
    // The rooms, spread a little and turned to brass, make their own edging.
    for (const dx of [-EDGING, EDGING]) for (const dy of [-EDGING, EDGING]) drawRooms(dx, dy);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = '#c9a256';
    pen.fillRect(0, 0, across * chunkSize, down * chunkSize);
    pen.globalCompositeOperation = 'source-over';
    pen.fillStyle = '#ffffff0d';
    for (let x = 0; x < across * chunkSize; x += scale) pen.fillRect(x, 0, 1, down * chunkSize);
    for (let y = 0; y < down * chunkSize; y += scale) pen.fillRect(0, y, across * chunkSize, 1);
  }
  drawRooms(0, 0);

  // The borders of the five rings, which are squares about the origin.
  moveTo({ x: 0, y: 0 }, 1);
  pen.strokeStyle = '#c9a25680';
  for (let half = chunkSize; half < (SEAL_COUNT + 0.5) * chunkSize; half += chunkSize) {
    pen.strokeRect(-half, -half, 2 * half, 2 * half);
  }

  for (const landmark of landmarks) {
    const [name, colour] = MARKS[TileKindNames[landmark.kind]];
    mark(landmark, name, colour);
  }
  const { dropped, droppedX: x, droppedY: y } = status;
  if (dropped) mark({ x: (x + 0.5) / ROOM_TILES, y: (y + 0.5) / ROOM_TILES }, 'coin', '#ffb648');
  if (chosen) disc(chosen, 23, '#0000', '#fff');
  disc(ball, 20, '#fff3cf30');
  disc(ball, 6, '#fff3cf', '#5d4215');
  return landmarks;
}
