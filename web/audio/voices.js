// How each event sounds and feels. A stroke is a pitch to slide from and to, a length, a level,
// and then perhaps a delay and an attack: see sound-synth.js.

/** @typedef {(synth: import('./synth.js').Synth, amount: number) => void} Voice */

export const EVENT_KNOCK = 0;
export const EVENT_GOLD = 6;

const HARDEST_KNOCK = 14; // Tiles a second.
const HIGHEST_STEP = 9; // Of the climb that gold and combos make, in degrees of the scale.

/** @param {number} speed */
export const knockForce = (speed) => Math.min(speed / HARDEST_KNOCK, 1);

/** @param {number} steps */
const climb = (steps) => Math.min(Math.max(Math.round(steps), 0), HIGHEST_STEP);

/**
 * In the order of EventKind in src/sim/events.h: a voice, and a vibration in milliseconds.
 * @type {[Voice, (number | number[])?][]}
 */
export const VOICES = [
  // KNOCK: the stone thuds and clicks, and the harder the blow, the more the ball rings.
  [
    (s, speed) => {
      const force = 0.03 + knockForce(speed);
      const tune = 0.94 + 0.12 * Math.random() + 0.15 * force;
      s.tone(330 * tune, 150, 0.11, 0.34 * force);
      s.hiss(1500 * tune, 700, 0.05, 0.5 * force);
      s.tone(2310 * tune, 2300 * tune, 0.16, 0.04 * force * force);
    },
    14,
  ],
  // BUMP
  [(s) => (s.tone(170, 520, 0.2, 0.3), s.bells([3, 8], 0, 0.35, 0.09)), 18],
  // HURT: the one sound that is out of key.
  [
    (s) => {
      s.hiss(3200, 500, 0.25, 0.6);
      s.reed(370, 120, 0.45, 0.24);
      s.reed(392, 135, 0.45, 0.2);
    },
    60,
  ],
  // SHIELD
  [(s) => (s.hiss(5000, 2500, 0.3, 0.3), s.bells([13, 10], 0.03, 0.7)), 30],
  // DEATH
  [
    (s) => {
      s.tone(220, 40, 0.9, 0.4);
      s.hiss(1800, 150, 0.9, 0.4);
      s.bells([3, 1, -2], 0.15, 1.1, 0.12, 0.1);
    },
    [90, 50, 140],
  ],
  // ARRIVE
  [(s) => (s.hiss(500, 2600, 0.2, 0.1, 0, 0.1), s.bells([5], 0, 0.7, 0.07, 0.1))],
  // GOLD: the amount is how many were taken just before.
  [(s, run) => s.bells([5 + climb(run), 7 + climb(run)], 0.055, 0.45, 0.1), 6],
  // BANK: the more gold, the more coins fall.
  [
    (s, gold) => {
      const coins = [10, 12, 11, 13, 12, 14, 13, 15].slice(0, 2 + Math.log2(gold + 1));
      s.bells(coins, 0.055, 0.25, 0.07);
      s.bells([0, 3, 5], 0, 1.4, 0.09, coins.length * 0.055);
    },
    [10, 45, 10, 45, 20],
  ],
  // LANTERN
  [(s) => (s.hiss(300, 1400, 0.5, 0.25, 0, 0.08), s.bells([0, 3, 7], 0.11, 1.8)), 20],
  // RECOVER
  [(s) => s.bells([3, 5, 7, 8, 10, 13], 0.05, 0.7, 0.1), [10, 40, 20]],
  // HEAL
  [(s) => [5, 8].forEach((n, i) => s.tone(s.pitch(n), s.pitch(n), 0.7, 0.1, i * 0.14, 0.08))],
  // NEW_ROOM: heard so often that it is barely a breath.
  [(s) => s.tone(s.pitch(3), s.pitch(3), 0.7, 0.03, 0, 0.04)],
  // RING
  [(s) => s.bells([-5, 0, 3, 6], 0.24, 2.4, 0.16), 40],
  // GATE_ENTER
  [(s) => (s.hiss(2800, 250, 0.6, 0.3, 0, 0.2), s.tone(880, 110, 0.9, 0.16, 0, 0.1)), 50],
  // GATE_CLEAR
  [(s) => s.bells([0, 3, 5, 7, 10], 0.1, 1.5), [20, 60, 40]],
  // UPGRADE
  [
    (s) => (s.reed(s.pitch(0), s.pitch(5), 0.3, 0.14), s.bells([5, 8, 12], 0.03, 1.5, 0.1, 0.2)),
    25,
  ],
  // SEAL
  [
    (s) => (s.tone(160, 60, 0.6, 0.35), s.bells([-5, 0, 3, 5, 8, 10], 0.16, 2.4, 0.14, 0.6)),
    [60, 90, 60],
  ],
  // ENDING
  [
    (s) => {
      s.bells([0, 2, 3, 5, 3, 5, 7, 8, 7, 8, 10], 0.22, 1.6, 0.12, 1.6);
      s.bells([-5, 0, 3, 7, 15], 0.04, 3, 0.11, 4.1);
    },
    [60, 90, 60, 90, 200],
  ],
  // JUMP
  [(s) => s.reed(240, 620, 0.2, 0.2)],
  // SHOT
  [(s) => (s.reed(760, 130, 0.13, 0.22), s.hiss(2400, 600, 0.08, 0.3)), 8],
  // RELOAD
  [(s) => (s.hiss(2600, 2600, 0.03, 0.25), s.hiss(3800, 3800, 0.04, 0.3, 0.055))],
  // STOMP
  [(s) => (s.tone(300, 70, 0.2, 0.4), s.reed(300, 720, 0.16, 0.12, 0.04)), 22],
  // KILL
  [(s, combo) => (s.hiss(1100, 350, 0.16, 0.4), s.bells([4 + climb(combo)], 0, 0.5)), 12],
  // BREAK
  [(s) => [0, 1, 2].forEach((i) => s.hiss(1300 - 300 * i, 300, 0.15, 0.55 - i / 7, i / 25)), 12],
  // COMBO
  [(s, combo) => s.bells([5, 7, 8, 10, 12, 13, 15].slice(0, 2 + combo / 2), 0.06, 0.6, 0.11), 20],
  // CHECKPOINT
  [(s, done) => s.bells([2 + climb(done), 5 + climb(done)], 0.11, 0.9), 15],
  // KEY
  [(s) => s.bells([13, 15, 12, 15, 5, 10], 0.07, 1.2, 0.09), [15, 50, 15]],
  // WAKE
  [(s) => [155, 164].forEach((hertz) => s.reed(hertz, hertz * 1.6, 0.6, 0.13, 0, 0.15)), 30],
  // WIN
  [
    (s) => (s.bells([3, 5, 7, 8], 0.1, 0.6), s.bells([0, 5, 8, 10], 0.015, 2, 0.1, 0.45)),
    [25, 70, 25, 70, 70],
  ],
];

/** @type {Voice} */
export const TAP = (s) => (s.hiss(2200, 1500, 0.025, 0.14), s.tone(880, 700, 0.06, 0.07));

/** The amount is the number shown: 0 is "go". @type {Voice} */
export const COUNT = (s, number) => s.bells([number > 0 ? 5 : 10], 0, number > 0 ? 0.3 : 0.8, 0.1);
