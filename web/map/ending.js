// The ending: the view draws back from the machine, over every room that the player has seen.
import { $, figureRows } from '../dom.js';
import { engine } from '../engine/engine.js';
import { labyrinthFigures } from '../screens/records.js';
import { currentScreen, setScreen } from '../screens/screens.js';
import { drawMap, leastScale } from './picture.js';
import { forgetPlates } from './plates.js';

const SECONDS = 9;
const FIRST_SCALE = 260; // CSS pixels to a room.
const MARGIN_ROOMS = 3;

export function showEnding() {
  const canvas = /** @type {HTMLCanvasElement} */ ($('#ending canvas'));
  const machine = { x: 0.5, y: 0.5 };
  const calm = Boolean($('.calm'));
  const reach = engine.chartReach() + MARGIN_ROOMS;
  const began = performance.now();

  function draw() {
    if (currentScreen() !== 'ending') return;
    const time = calm ? 1 : Math.min((performance.now() - began) / 1000 / SECONDS, 1);
    const side = Math.min(canvas.clientWidth, canvas.clientHeight);
    const last = Math.max(side / 2 / reach, leastScale(canvas));
    const eased = time * time * (3 - 2 * time);
    drawMap(canvas, { ...machine, scale: FIRST_SCALE * (last / FIRST_SCALE) ** eased });
    if (time < 1) requestAnimationFrame(draw);
  }

  forgetPlates();
  $('#ending dl').replaceChildren(...figureRows(labyrinthFigures()));
  setScreen('ending');
  draw();
}
