// A row for each guardian and each of its parts, in src/things/guardians/. See kit.js.

/** @type {(from: number, to: number, seconds: number) => import('../audio/strokes.js').Stroke[]} */
const winding = (from, to, seconds) =>
  Array.from({ length: 8 }, (_, i) => {
    const pitch = from + ((to - from) * i) / 7;
    return { hiss: [pitch, pitch], seconds: 0.03, level: 0.34, delay: (seconds * i) / 8 };
  });

/** @type {Record<string, import('./kit.js').KitRow>} */
export const GUARDIANS = {
  // Any of them, as it wakes, loses a phase and dies.
  guardian: {
    cues: {
      on: {
        strokes: [
          { reed: [58, 78], seconds: 0.9, level: 0.16, attack: 0.3 },
          { bells: [-5, -2], gap: 0.25, seconds: 1.4, level: 0.14 },
        ],
        vibration: [20, 60, 40],
      },
      off: {
        strokes: [...winding(2400, 700, 1.2), { reed: [160, 62], seconds: 1.4, level: 0.16 }],
        vibration: [70, 60, 40, 60, 20],
      },
      fall: {
        strokes: [...winding(3000, 400, 1.8), { reed: [220, 40], seconds: 2, level: 0.18 }],
        vibration: [80, 80, 60, 80, 60, 80, 40],
      },
    },
  },
  strike: {
    danger: true,
    cues: {
      warn: { strokes: [{ tone: [1500, 520], seconds: 0.9, level: 0.07, attack: 0.5 }] },
      fire: { strokes: [{ tone: [170, 60], seconds: 0.2, level: 0.3 }], vibration: 20 },
    },
  },

  wrecker: {
    danger: true,
    cues: {
      warn: { strokes: winding(900, 2000, 0.6), vibration: [6, 60, 6, 60, 6] },
      fire: {
        strokes: [{ hiss: [380, 170], seconds: 0.5, level: 0.6, attack: 0.12 }],
        impact: true,
      },
    },
  },
  pillar: {
    cues: {
      hit: {
        strokes: [
          { tone: [240, 110], seconds: 0.25, level: 0.4 },
          { hiss: [1400, 500], seconds: 0.12, level: 0.4 },
        ],
        vibration: 16,
        impact: true,
      },
    },
  },
};
