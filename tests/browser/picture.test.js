// What the shaders put on the screen, read back from a screenshot and set beside the map.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { openGame } from './support/game.js';
import { plumb } from './support/player.js';

const TILES_ACROSS = 12.5;
const ROOMS = { x: -1, y: -1, size: 3 };

for (const [width, height] of [
  [360, 840],
  [840, 360],
]) {
  test(`at ${width} x ${height} the walls stand where the map has them, and the ball is brightest`, async (t) => {
    const query = '?world=labyrinth&seed=picture';
    const game = await openGame(t, { query, viewport: { width, height } });
    await game.start();
    await game.ticks(120);
    const ball = await game.state();
    const style =
      'body * { visibility: hidden !important } #game { visibility: visible !important }';
    const picture = PNG.sync.read(await game.page.screenshot({ scale: 'css', style }));
    const tile = Math.min(width, height) / TILES_ACROSS;

    // The mean of a square half a tile wide, or null off the screen and near the bubble level.
    const brightness = (x, y) => {
      const left = Math.round(width / 2 + (x - ball.x - 0.25) * tile);
      const top = Math.round(height / 2 + (y - ball.y - 0.25) * tile);
      const size = Math.round(tile / 2);
      if (left < 0 || top < 0 || left + size > width || top + size > height - 80) return null;
      let sum = 0;
      for (let i = 0; i < size * size; i++) {
        const at = ((top + Math.floor(i / size)) * width + left + (i % size)) * 4;
        sum += picture.data[at] + picture.data[at + 1] + picture.data[at + 2];
      }
      return sum / (3 * size * size);
    };

    const area = `${ROOMS.x},${ROOMS.y},${ROOMS.size},${ROOMS.size}`;
    const rows = plumb('map', '--world', 'labyrinth', '--seed', 'picture', '--rooms', area);
    const tiles = rows
      .split('\n')
      .flatMap((row, y) =>
        [...row].map((mark, x) => ({ mark, x: x + ROOMS.x * 12 + 0.5, y: y + ROOMS.y * 12 + 0.5 })),
      )
      .filter(({ x, y }) => Math.hypot(x - ball.x, y - ball.y) > 2)
      .map(({ mark, x, y }) => ({ mark, value: brightness(x, y) }))
      .filter(({ value }) => value !== null);
    const sorted = (mark) =>
      tiles.flatMap((each) => (each.mark === mark ? [each.value] : [])).sort((a, b) => a - b);

    // A moving obstacle may be over a few of the floor's tiles.
    const [walls, floors] = [sorted('#'), sorted('.')];
    assert.ok(walls.length > 30 && floors.length > 30);
    const palestFloor = floors[Math.floor(floors.length * 0.85)];
    assert.ok(walls[0] > palestFloor, `a wall of ${walls[0]} against a floor of ${palestFloor}`);
    assert.ok(brightness(ball.x, ball.y) > Math.max(...tiles.map(({ value }) => value)));
  });
}

// Runs in the page. Lays magenta under each frame, and counts the pixels in which any still shows
// once the two meshes, of the paving and of the walls, have been drawn.
function findHoles() {
  const gl = WebGL2RenderingContext.prototype;
  const { disable, drawArrays, drawElements } = gl;
  Object.assign(window, { holes: 0, pictures: 0 });
  let [fresh, meshes] = [false, 0];
  gl.drawArrays = function (...args) {
    meshes++;
    drawArrays.apply(this, args);
  };
  gl.disable = function (feature) {
    [fresh, meshes] = [true, 0];
    this.clearColor(1, 0, 1, 1);
    this.clear(this.COLOR_BUFFER_BIT);
    disable.call(this, feature);
  };
  gl.drawElements = function (...args) {
    if (meshes < 2) return drawElements.apply(this, args);
    if (!fresh) return;
    fresh = false;
    const { width, height } = this.canvas;
    const pixels = new Uint8Array(width * height * 4);
    this.readPixels(0, 0, width, height, this.RGBA, this.UNSIGNED_BYTE, pixels);
    for (let i = 0; i < pixels.length; i += 4)
      window.holes += Math.min(pixels[i], pixels[i + 2]) - pixels[i + 1] > 48; // Lilac trim is less.
    window.pictures++;
    drawElements.apply(this, args);
  };
}

test('the floor and the walls leave no hole, at any shape or tilt', async (t) => {
  const game = await openGame(t, { init: findHoles });
  for (const [world, width, height] of [
    ['labyrinth', 180, 420],
    ['vault', 420, 180],
    ['well', 640, 180],
    ['cavern', 300, 300],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.visit({ query: `?world=${world}&seed=holes` });
    await game.until(() => window.plumb.state().seed);
    await game.frame.evaluate(() => document.querySelector('#watch').click());
    await game.ticks(150);
    const { holes, pictures } = await game.frame.evaluate('({ holes, pictures })');
    assert.ok(pictures > 10);
    assert.equal(holes, 0, world);
  }
});
