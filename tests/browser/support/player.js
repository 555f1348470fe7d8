// What the tests do as a player: find the way by `plumb map`, roll there by tilt, and use menus.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { hurry, virtualDisplay } from './frames.js';
import { openGame, ROOT, temporaryDirectory } from './game.js';

export const ROOM_TILES = 12;
const MAP_ROOMS = 8; // The known world reaches this far from the origin.
const EDGE = MAP_ROOMS * ROOM_TILES;
const HAZARDS = 'OX^';
const RISK_COST = 12; // A tile beside a hazard counts as this many.
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

// Runs the native command, and throws unless it succeeds.
export const plumb = (...args) =>
  execFileSync(path.join(ROOT, 'build/native/plumb'), args, { encoding: 'utf8' });

// openGame with a virtual display, and the same labyrinth for every new save.
export function openVirtual(t, { init = '', ...options } = {}) {
  const own = typeof init === 'function' ? `(${init})()` : init;
  return openGame(t, {
    ...options,
    init: `(${virtualDisplay})(); Math.random = () => 0.123; ${own}`,
  });
}

// Presses the button of the open menu, or of the HUD, that does `action`.
export const press = (game, action) => game.frame.click(`[data-do=${action}]:visible`);

export const screenIs = (game, id) => game.frame.waitForSelector(`#${id}[open]`);

export const textOf = (game, selector) => game.frame.textContent(selector);

export const loaded = (game) => game.until(() => window.plumb.state().seed);

export async function saveReplay(game) {
  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    press(game, 'saveReplay'),
  ]);
  const file = path.join(temporaryDirectory(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

// Drags a file from the desktop, and lets it go over the page.
export async function dropFile(game, file) {
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await game.cdp.send('Input.dispatchDragEvent', { type, x: 100, y: 300, data });
}

export const setHidden = (game, hidden) =>
  game.frame.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export class Maze {
  constructor(seed) {
    const rooms = [-MAP_ROOMS, -MAP_ROOMS, 2 * MAP_ROOMS, 2 * MAP_ROOMS].join();
    this.rows = plumb('map', '--world', 'labyrinth', '--seed', seed, '--rooms', rooms).split('\n');
  }

  mark(x, y) {
    return this.rows[y + EDGE]?.[x + EDGE] ?? '#';
  }

  #isRisky(x, y) {
    const offsets = [-1, 0, 1];
    return offsets.some((dy) => offsets.some((dx) => HAZARDS.includes(this.mark(x + dx, y + dy))));
  }

  // Every tile that can be reached from `from`, nearest first, each with its step back. It goes
  // round posts, lanterns and gates, and keeps clear of hazards unless that is a long way round.
  spread(from) {
    const tiles = [];
    const seen = new Set();
    const byCost = [[{ x: Math.floor(from.x), y: Math.floor(from.y) }]];
    for (let cost = 0; cost < byCost.length; cost++)
      for (const tile of byCost[cost] ?? []) {
        if (seen.has(`${tile.x},${tile.y}`)) continue;
        seen.add(`${tile.x},${tile.y}`);
        tiles.push(tile);
        if (tile.back && !'.$'.includes(this.mark(tile.x, tile.y))) continue;
        for (const [dx, dy] of STEPS) {
          const [x, y] = [tile.x + dx, tile.y + dy];
          if (this.mark(x, y) === '#') continue;
          (byCost[cost + (this.#isRisky(x, y) ? RISK_COST : 1)] ??= []).push({ x, y, back: tile });
        }
      }
    return tiles;
  }

  nearest(from, wanted) {
    return this.spread(from).find((tile) => wanted(this.mark(tile.x, tile.y), tile));
  }
}

// Runs in the page. Tilts towards `steps[tile under the ball]` until the ball is at rest on the
// goal, or `done` holds.
function steer({ steps, goal, done }) {
  const isDone = done && new Function(`return (${done})()`);
  const tilt = (beta, gamma) =>
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta, gamma }));
  let was = window.plumb.state();
  let jammed = 0;
  const patience = was.tick + 6000;
  return new Promise((resolve, reject) => {
    window.display.onFrame = () => {
      const ball = window.plumb.state();
      if (ball.tick === was.tick) return;
      const speed = ['x', 'y'].map(
        (axis) => ((ball[axis] - was[axis]) * 60) / (ball.tick - was.tick),
      );
      was = ball;
      const there = Math.hypot(goal.x + 0.5 - ball.x, goal.y + 0.5 - ball.y) < 0.3;
      if (ball.tick > patience || (isDone ? isDone() : there && Math.hypot(...speed) < 0.3)) {
        window.display.onFrame = window.display.periods = null;
        tilt(0, 0);
        return ball.tick > patience
          ? reject(new Error(`stuck at ${ball.x}, ${ball.y}`))
          : resolve();
      }
      const [x, y] = steps[`${Math.floor(ball.x)},${Math.floor(ball.y)}`] ?? [goal.x, goal.y];
      // An obstacle that the same tilt swings may hold the ball: then it circles for a moment.
      jammed = Math.hypot(...speed) < 0.5 || jammed > 60 ? (jammed + 1) % 110 : 0;
      if (jammed > 60) return tilt(20 * Math.sin(ball.tick / 23), 20 * Math.cos(ball.tick / 23));
      const lean = (gap, along) => Math.max(-25, Math.min(25, (gap * 4 - along) * 5));
      tilt(lean(y + 0.5 - ball.y, speed[1]), lean(x + 0.5 - ball.x, speed[0]));
    };
  });
}

// Rolls the ball to a tile, or until `done`, run in the page, holds. Only meanwhile does time hurry.
export async function rollTo(game, maze, { x, y }, done) {
  const steps = {};
  for (const tile of maze.spread({ x, y }))
    steps[`${tile.x},${tile.y}`] = [tile.back?.x ?? x, tile.back?.y ?? y];
  await hurry(game, 60);
  await game.frame.evaluate(steer, { steps, goal: { x, y }, done: done?.toString() });
}

// Checks that the ball, from rest, goes that way and no other once `push` has been done.
export async function movesBy(game, push) {
  const from = await game.state();
  await push();
  const to = await game.until((start) => {
    const ball = window.plumb.state();
    return Math.hypot(ball.x - start.x, ball.y - start.y) > 0.2 && ball;
  }, from);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > 2 * Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  if (Math.abs(dy) > 2 * Math.abs(dx)) return dy > 0 ? 'down' : 'up';
  return 'askew';
}
