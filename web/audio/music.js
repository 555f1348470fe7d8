// Keeps the right theme going, with layers that follow play. The notes are in the pack "music".
import { loadPack } from '../packs.js';
import { SCENES } from './scenes.js';

const STEP_MS = 500;
const AHEAD_SECONDS = 0.9; // Notes are handed over this early, so that a slow frame delays none.
const CHANGE_FADE_SECONDS = 0.35;
const STOP_FADE_SECONDS = 0.12;

// Tiles a second at which the layer for speed begins, and at which it is whole.
const [BRISK, FAST] = [3, 8];
// In each step. A layer comes at once, and lingers.
const [RISE, FALL] = [0.4, 0.07];

/** @type {(from: number, to: number) => number} */
const approach = (from, to) => Math.min(Math.max(to, from - FALL, 0), from + RISE, 1);

/** @param {AudioNode} output */
export function createMusic(output) {
  let wanted = '';
  /** @type {{name: string} & ReturnType<typeof import('../music/performance.js').perform> | undefined} */
  let playing;
  let timer = 0;
  let [speed, threatened] = [0, false];
  const layers = { speed: 0, danger: 0 };
  /** Where each theme was left, so that it does not always start over. @type {Record<string, number>} */
  const bookmarks = {};

  function step() {
    layers.speed = approach(layers.speed, (speed - BRISK) / (FAST - BRISK));
    layers.danger = approach(layers.danger, Number(threatened));
    playing?.playUntil(output.context.currentTime + AHEAD_SECONDS, layers);
  }

  /** @param {string} name */
  async function begin(name) {
    // The game goes on without music, and the next change of scene tries again.
    const pack = await loadPack('music').catch(() => undefined);
    if (!pack || name !== wanted || playing) return;
    const theme = JSON.parse(new TextDecoder().decode(pack.files[`${name}.json`]));
    playing = {
      name,
      ...pack.script.perform(theme, SCENES[name].keynote, output, bookmarks[name]),
    };
    timer = window.setInterval(step, STEP_MS);
    step();
  }

  return {
    /** @param {string} name of a scene, or '' for silence */
    play(name) {
      wanted = name;
      if (playing?.name === name) return;
      if (playing)
        bookmarks[playing.name] = playing.fadeOut(name ? CHANGE_FADE_SECONDS : STOP_FADE_SECONDS);
      playing = undefined;
      clearInterval(timer);
      if (name) begin(name);
    },

    /** @param {number} value in tiles a second */
    setSpeed: (value) => void (speed = value),

    /** @param {boolean} value */
    setDanger: (value) => void (threatened = value),
  };
}
