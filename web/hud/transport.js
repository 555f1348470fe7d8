// The bar under a replay: play and pause, a slider that seeks, and the speed.
import { DRIVER_REPLAY, TICKS_PER_SECOND } from '#c';
import { $, icon } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { play, running } from '../screens/flow.js';
import { addActions, currentScreen, watchScreen } from '../screens/screens.js';
import { clockText, t } from '../text/text.js';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

const slider = /** @type {HTMLInputElement} */ ($('#transport input'));

let speed = 1;
let dragging = false;
/** @type {{tick: number, resume: boolean, frame: number} | null} A seek that is under way. */
let seeking = null;

const watching = () => status.driver === DRIVER_REPLAY && !currentScreen();
const position = () => seeking?.tick ?? status.watchedTicks;

function draw() {
  const length = Number(slider.max);
  const time = t('transport.time', { at: clockText(position()), length: clockText(length) });
  slider.value = `${position()}`;
  slider.setAttribute('aria-valuetext', time);
  slider.style.setProperty('--played', `${(100 * position()) / length}%`);
  $('#transport span').textContent = time;
}

function drawToggle() {
  const action = (seeking ? seeking.resume : running()) ? 'pause' : 'play';
  $('[data-do=togglePlay]').replaceChildren(icon(action));
  $('[data-do=togglePlay]').setAttribute('aria-label', t(`transport.${action}`));
}

/** @param {number} value */
function setSpeed(value) {
  engine.setReplaySpeed((speed = value));
  $('[data-do=cycleSpeed]').textContent = t('transport.speed', { speed });
  $('[data-do=cycleSpeed]').setAttribute('aria-label', t('transport.speedLabel', { speed }));
}

// A long way takes several frames. Play goes on once it is there and the slider has been let go.
function pursue() {
  if (!seeking) return;
  cancelAnimationFrame(seeking.frame);
  if (!engine.seek(seeking.tick)) return void (seeking.frame = requestAnimationFrame(pursue));
  if (dragging) return;
  const { resume } = seeking;
  seeking = null;
  if (resume) play(false);
}

/** @param {number} tick */
function seek(tick) {
  seeking ??= { tick, resume: running(), frame: 0 };
  seeking.tick = Math.max(0, Math.min(tick, Number(slider.max)));
  cancelAnimationFrame(seeking.frame);
  seeking.frame = requestAnimationFrame(pursue);
  draw();
}

function togglePlay() {
  if (seeking) seeking.resume = !seeking.resume;
  else if (running()) engine.pause();
  else play(false);
  drawToggle();
}

function follow() {
  $('#transport').hidden = !watching();
  if (watching()) {
    slider.max = `${engine.shownSummary()?.run.ticks}`;
    setSpeed(speed);
    draw();
  } else {
    seeking = null;
    if (currentScreen() === 'result') speed = 1;
  }
}

/** @type {Record<string, () => void>} */
const KEYS = {
  Space: togglePlay,
  ArrowLeft: () => seek(position() - SKIP_TICKS),
  ArrowRight: () => seek(position() + SKIP_TICKS),
};

export function setUpTransport() {
  watch(['driver'], follow);
  watchScreen(follow);
  watch(['watchedTicks'], () => watching() && draw());
  watch(['phase'], drawToggle);
  slider.oninput = () => seek(slider.valueAsNumber);
  slider.onpointerdown = () => (dragging = true);
  for (const type of ['pointerup', 'touchend', 'touchcancel'])
    addEventListener(type, () => {
      if (!dragging) return;
      dragging = false;
      pursue();
    });
  addEventListener('keydown', (event) => {
    if (!watching() || !KEYS[event.code] || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || event.code !== 'Space') KEYS[event.code]();
  });
  addActions({
    togglePlay,
    cycleSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  });
}
