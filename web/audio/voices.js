// How each event of src/sim/events.h sounds and feels. Those of floors and things are in kit/.
import { forceOf } from './strokes.js';

/** @typedef {import('./strokes.js').Voice} Voice */

const HIGHEST_STEP = 9; // Of the climb that gold and combos make, in degrees of the scale.

/** @param {number} steps */
const climb = (steps) => Math.min(Math.max(Math.round(steps), 0), HIGHEST_STEP);

/** @type {Record<Exclude<(typeof import('#c').EventKindNames)[number], 'cue'>, Voice>} */
export const VOICES = {
  // The stone thuds and clicks, and the harder the blow, the more the ball rings.
  knock: {
    strokes(speed) {
      const force = forceOf({ impact: true }, speed);
      const tune = 0.94 + 0.12 * Math.random() + 0.15 * force;
      return [
        { tone: [330 * tune, 150], seconds: 0.11, level: 0.34 },
        { hiss: [1500 * tune, 700], seconds: 0.05, level: 0.5 },
        { tone: [2310 * tune, 2300 * tune], seconds: 0.16, level: 0.04 * force },
      ];
    },
    vibration: 14,
    impact: true,
  },
  bump: {
    strokes: [
      { tone: [170, 520], seconds: 0.2, level: 0.3 },
      { bells: [3, 8], seconds: 0.35, level: 0.09 },
    ],
    vibration: 18,
  },
  // The one sound that is out of key.
  hurt: {
    strokes: [
      { hiss: [3200, 500], seconds: 0.25, level: 0.6 },
      { reed: [370, 120], seconds: 0.45, level: 0.24 },
      { reed: [392, 135], seconds: 0.45, level: 0.2 },
    ],
    vibration: 60,
  },
  shield: {
    strokes: [
      { hiss: [5000, 2500], seconds: 0.3, level: 0.3 },
      { bells: [13, 10], gap: 0.03, seconds: 0.7, level: 0.14 },
    ],
    vibration: 30,
  },
  death: {
    strokes: [
      { tone: [220, 40], seconds: 0.9, level: 0.4 },
      { hiss: [1800, 150], seconds: 0.9, level: 0.4 },
      { bells: [3, 1, -2], gap: 0.15, seconds: 1.1, level: 0.12, delay: 0.1 },
    ],
    vibration: [90, 50, 140],
  },
  arrive: {
    strokes: [
      { hiss: [500, 2600], seconds: 0.2, level: 0.1, attack: 0.1 },
      { bells: [5], seconds: 0.7, level: 0.07, delay: 0.1 },
    ],
  },
  // The amount is how many were taken just before.
  gold: {
    strokes: (run) => [
      { bells: [5 + climb(run), 7 + climb(run)], gap: 0.055, seconds: 0.45, level: 0.1 },
    ],
    vibration: 6,
  },
  // The more gold, the more coins fall.
  bank: {
    strokes(gold) {
      const coins = [10, 12, 11, 13, 12, 14, 13, 15].slice(0, 2 + Math.log2(gold + 1));
      return [
        { bells: coins, gap: 0.055, seconds: 0.25, level: 0.07 },
        { bells: [0, 3, 5], seconds: 1.4, level: 0.09, delay: coins.length * 0.055 },
      ];
    },
    vibration: [10, 45, 10, 45, 20],
  },
  lantern: {
    strokes: [
      { hiss: [300, 1400], seconds: 0.5, level: 0.25, attack: 0.08 },
      { bells: [0, 3, 7], gap: 0.11, seconds: 1.8, level: 0.14 },
    ],
    vibration: 20,
  },
  recover: {
    strokes: [{ bells: [3, 5, 7, 8, 10, 13], gap: 0.05, seconds: 0.7, level: 0.1 }],
    vibration: [10, 40, 20],
  },
  charm: {
    strokes: [{ bells: [0, 5], gap: 0.01, seconds: 1.4, level: 0.16 }],
    vibration: 40,
  },
  hunt: {
    strokes: [
      { reed: [70, 62], seconds: 1.4, level: 0.18, attack: 0.4 },
      { hiss: [300, 1400], seconds: 1.2, level: 0.14, attack: 0.7 },
    ],
    vibration: [60, 120, 60],
  },
  robbed: {
    strokes: [{ bells: [15, 13, 10, 8, 5, 3], gap: 0.05, seconds: 0.3, level: 0.08 }],
  },
  guardianWakes: {
    strokes: [
      { tone: [58, 36], seconds: 2.2, level: 0.4, attack: 0.2, delay: 0.5 },
      { hiss: [180, 90], seconds: 2, level: 0.4, attack: 0.3, delay: 0.5 },
    ],
    vibration: [0, 500, 200, 80, 300],
  },
  guardianFalls: {
    strokes: [{ bells: [0, 3, 5], gap: 0.02, seconds: 2.2, level: 0.12 }],
  },
  feat: {
    strokes: [{ bells: [12, 15, 17], gap: 0.09, seconds: 0.6, level: 0.07 }],
  },
  solved: {
    strokes: [{ bells: [7, 5, 8, 10, 12, 15], gap: 0.08, seconds: 0.9, level: 0.1 }],
    vibration: [15, 60, 15, 60, 30],
  },
  // The coins of the first fall slide onto the second's.
  heap: {
    strokes: [{ bells: [13, 12, 10, 8, 7], gap: 0.06, seconds: 0.25, level: 0.06, delay: 0.5 }],
  },
  heal: {
    strokes: (_, pitch) => [
      { tone: [pitch(5), pitch(5)], seconds: 0.7, level: 0.1, attack: 0.08 },
      { tone: [pitch(8), pitch(8)], seconds: 0.7, level: 0.1, delay: 0.14, attack: 0.08 },
    ],
  },
  // Heard so often that it is barely a breath.
  newRoom: {
    strokes: (_, pitch) => [
      { tone: [pitch(3), pitch(3)], seconds: 0.7, level: 0.03, attack: 0.04 },
    ],
  },
  ring: {
    strokes: [{ bells: [-5, 0, 3, 6], gap: 0.24, seconds: 2.4, level: 0.16 }],
    vibration: 40,
  },
  gateEnter: {
    strokes: [
      { hiss: [2800, 250], seconds: 0.6, level: 0.3, attack: 0.2 },
      { tone: [880, 110], seconds: 0.9, level: 0.16, attack: 0.1 },
    ],
    vibration: 50,
  },
  gateClear: {
    strokes: [{ bells: [0, 3, 5, 7, 10], gap: 0.1, seconds: 1.5, level: 0.14 }],
    vibration: [20, 60, 40],
  },
  upgrade: {
    strokes: (_, pitch) => [
      { reed: [pitch(0), pitch(5)], seconds: 0.3, level: 0.14 },
      { bells: [5, 8, 12], gap: 0.03, seconds: 1.5, level: 0.1, delay: 0.2 },
    ],
    vibration: 25,
  },
  seal: {
    strokes: [
      { tone: [160, 60], seconds: 0.6, level: 0.35 },
      { bells: [-5, 0, 3, 5, 8, 10], gap: 0.16, seconds: 2.4, level: 0.14, delay: 0.6 },
    ],
    vibration: [60, 90, 60],
  },
  ending: {
    strokes: [
      {
        bells: [0, 2, 3, 5, 3, 5, 7, 8, 7, 8, 10],
        gap: 0.22,
        seconds: 1.6,
        level: 0.12,
        delay: 1.6,
      },
      { bells: [-5, 0, 3, 7, 15], gap: 0.04, seconds: 3, level: 0.11, delay: 4.1 },
    ],
    vibration: [60, 90, 60, 90, 200],
  },
  jump: { strokes: [{ reed: [240, 620], seconds: 0.2, level: 0.2 }] },
  shot: {
    strokes: [
      { reed: [760, 130], seconds: 0.13, level: 0.22 },
      { hiss: [2400, 600], seconds: 0.08, level: 0.3 },
    ],
    vibration: 8,
  },
  reload: {
    strokes: [
      { hiss: [2600, 2600], seconds: 0.03, level: 0.25 },
      { hiss: [3800, 3800], seconds: 0.04, level: 0.3, delay: 0.055 },
    ],
  },
  wound: {
    strokes: [
      { tone: [190, 45], seconds: 0.5, level: 0.5 },
      { hiss: [3200, 500], seconds: 0.35, level: 0.45 },
      { bells: [0, 3, 5, 8], gap: 0.07, seconds: 1, level: 0.13, delay: 0.08 },
    ],
    vibration: [50, 40, 20],
  },
  quake: {
    strokes: [
      { tone: [130, 36], seconds: 0.55, level: 0.55 },
      { hiss: [700, 120], seconds: 0.5, level: 0.45 },
    ],
    vibration: 60,
  },
  stomp: {
    strokes: [
      { tone: [300, 70], seconds: 0.2, level: 0.4 },
      { reed: [300, 720], seconds: 0.16, level: 0.12, delay: 0.04 },
    ],
    vibration: 22,
  },
  kill: {
    strokes: (combo) => [
      { hiss: [1100, 350], seconds: 0.16, level: 0.4 },
      { bells: [4 + climb(combo)], seconds: 0.5, level: 0.14 },
    ],
    vibration: 12,
  },
  break: {
    strokes: [
      { hiss: [1300, 300], seconds: 0.15, level: 0.55 },
      { hiss: [1000, 300], seconds: 0.15, level: 0.41, delay: 0.04 },
      { hiss: [700, 300], seconds: 0.15, level: 0.26, delay: 0.08 },
    ],
    vibration: 12,
  },
  combo: {
    strokes: (combo) => [
      {
        bells: [5, 7, 8, 10, 12, 13, 15].slice(0, 2 + combo / 2),
        gap: 0.06,
        seconds: 0.6,
        level: 0.11,
      },
    ],
    vibration: 20,
  },
  checkpoint: {
    strokes: (done) => [
      { bells: [2 + climb(done), 5 + climb(done)], gap: 0.11, seconds: 0.9, level: 0.14 },
    ],
    vibration: 15,
  },
  key: {
    strokes: [{ bells: [13, 15, 12, 15, 5, 10], gap: 0.07, seconds: 1.2, level: 0.09 }],
    vibration: [15, 50, 15],
  },
  wake: {
    strokes: [
      { reed: [155, 248], seconds: 0.6, level: 0.13, attack: 0.15 },
      { reed: [164, 262], seconds: 0.6, level: 0.13, attack: 0.15 },
    ],
    vibration: 30,
  },
  win: {
    strokes: [
      { bells: [3, 5, 7, 8], gap: 0.1, seconds: 0.6, level: 0.14 },
      { bells: [0, 5, 8, 10], gap: 0.015, seconds: 2, level: 0.1, delay: 0.45 },
    ],
    vibration: [25, 70, 25, 70, 70],
  },
};

/** @type {Voice} */
export const TAP = {
  strokes: [
    { hiss: [2200, 1500], seconds: 0.025, level: 0.14 },
    { tone: [880, 700], seconds: 0.06, level: 0.07 },
  ],
};

/** The amount is the number shown: 0 is "go". @type {Voice} */
export const COUNT = {
  strokes: (number) => [
    number > 0
      ? { bells: [5], seconds: 0.3, level: 0.1 }
      : { bells: [10], seconds: 0.8, level: 0.1 },
  ],
};
