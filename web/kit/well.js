// A row for each of the Well's foes and guns. See kit.js.

/** @typedef {import('../audio/strokes.js').Stroke} Stroke */
/** @typedef {import('./kit.js').KitRow} KitRow */

/** @type {(count: number, gap: number, stroke: Stroke) => Stroke[]} */
const repeated = (count, gap, stroke) =>
  Array.from({ length: count }, (_, i) => ({ ...stroke, delay: i * gap }));

/** @type {(vibration: number, ...strokes: Stroke[]) => KitRow} */
const gun = (vibration, ...strokes) => ({ cues: { fire: { strokes, vibration } } });

/** A foe that is heard before it hurts. @type {(...strokes: Stroke[]) => KitRow} */
const warning = (...strokes) => ({ danger: true, cues: { warn: { strokes } } });

/** @type {Record<string, KitRow>} */
export const WELL = {
  // The repeater has the plain sound of a shot.
  blunderbuss: gun(
    22,
    { hiss: [1800, 300], seconds: 0.24, level: 0.55 },
    { tone: [190, 60], seconds: 0.16, level: 0.3 },
  ),
  lance: gun(
    10,
    { tone: [2600, 900], seconds: 0.3, level: 0.12 },
    { hiss: [5200, 3000], seconds: 0.1, level: 0.2 },
  ),
  bellows: gun(5, { hiss: [420, 900], seconds: 0.26, level: 0.45, attack: 0.05 }),
  auger: gun(26, ...repeated(4, 0.05, { reed: [150, 240], seconds: 0.07, level: 0.18 })),
  swivel: gun(
    6,
    { reed: [1150, 330], seconds: 0.08, level: 0.17 },
    { hiss: [3400, 1500], seconds: 0.04, level: 0.25 },
  ),
  mortar: gun(
    34,
    { tone: [130, 45], seconds: 0.3, level: 0.42 },
    { hiss: [600, 200], seconds: 0.15, level: 0.4 },
  ),
  blast: gun(
    30,
    { hiss: [900, 90], seconds: 0.5, level: 0.65 },
    { tone: [100, 38], seconds: 0.4, level: 0.36 },
  ),

  urchin: { danger: true },
  snail: { danger: true },
  bat: warning(...repeated(2, 0.08, { tone: [2500, 3300], seconds: 0.05, level: 0.07 })),
  puffer: warning({ hiss: [500, 1500], seconds: 0.3, level: 0.2, attack: 0.2 }),
  alarm: warning(...repeated(10, 0.06, { tone: [2100, 2080], seconds: 0.07, level: 0.1 })),
  spider: warning(...repeated(6, 0.045, { hiss: [3600, 3600], seconds: 0.02, level: 0.3 })),
  tortoise: { cues: { fire: { strokes: [{ tone: [900, 2800], seconds: 0.16, level: 0.14 }] } } },
  cuckoo: {
    danger: true,
    cues: {
      warn: {
        strokes: [
          { tone: [784, 770], seconds: 0.16, level: 0.13, attack: 0.02 },
          { tone: [622, 610], seconds: 0.22, level: 0.13, attack: 0.02, delay: 0.18 },
        ],
      },
      fire: { strokes: [{ hiss: [3000, 1200], seconds: 0.1, level: 0.3 }] },
    },
  },
  jet: {
    danger: true,
    cues: {
      warn: { strokes: [{ tone: [1300, 1900], seconds: 0.55, level: 0.04, attack: 0.4 }] },
      fire: { strokes: [{ hiss: [4200, 2400], seconds: 0.6, level: 0.28, attack: 0.03 }] },
    },
  },
  // As it wakes, opens its hatch, is struck, bores on down and dies.
  borer: {
    danger: true,
    cues: {
      warn: {
        strokes: [{ reed: [52, 96], seconds: 1, level: 0.2, attack: 0.3 }],
        vibration: [20, 60, 40],
      },
      on: { strokes: [{ bells: [0, 4], gap: 0.09, seconds: 0.6, level: 0.16 }], vibration: 12 },
      hit: { strokes: [{ tone: [330, 140], seconds: 0.18, level: 0.34 }], vibration: 16 },
      off: {
        strokes: repeated(12, 0.1, { reed: [95, 60], seconds: 0.14, level: 0.2 }),
        vibration: [60, 40, 60],
      },
      fall: {
        strokes: [{ reed: [240, 36], seconds: 2, level: 0.2 }],
        vibration: [80, 80, 60, 80, 40],
      },
    },
  },

  ware: {
    cues: {
      on: { strokes: [{ bells: [2, 4, 7], gap: 0.06, seconds: 0.7, level: 0.15 }], vibration: 14 },
    },
  },
  zone: {
    cues: {
      on: { strokes: [{ bells: [-5, -3], gap: 0.3, seconds: 1.6, level: 0.12, delay: 0.4 }] },
    },
  },
};
