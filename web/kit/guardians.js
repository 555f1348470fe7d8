// A row for each guardian and each of its parts, in src/things/guardians/. See kit.js.

/** @type {(from: number, to: number, seconds: number) => import('../audio/strokes.js').Stroke[]} */
const winding = (from, to, seconds) =>
  Array.from({ length: 8 }, (_, i) => {
    const pitch = from + ((to - from) * i) / 7;
    return { hiss: [pitch, pitch], seconds: 0.03, level: 0.34, delay: (seconds * i) / 8 };
  });

/** @type {(count: number) => import('../audio/strokes.js').Stroke[]} */
const drips = (count) =>
  Array.from({ length: count }, (_, i) => ({
    tone: [260 + 70 * i, 620 + 140 * i],
    seconds: 0.08,
    level: 0.14,
    delay: 0.11 * i,
  }));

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

  crab: {
    danger: true,
    cues: {
      warn: { strokes: winding(3200, 4200, 0.8), vibration: [6, 50, 6, 50, 6] },
      fire: {
        strokes: [
          ...winding(1300, 1100, 0.45),
          { hiss: [500, 1600], seconds: 0.5, level: 0.4, attack: 0.08 },
        ],
        vibration: 14,
      },
      fall: {
        strokes: [
          { tone: [190, 70], seconds: 0.3, level: 0.4 },
          { bells: [2, 4], gap: 0.09, seconds: 0.6, level: 0.12, delay: 0.12 },
        ],
        vibration: 40,
      },
      hit: {
        strokes: [
          { tone: [620, 380], seconds: 0.1, level: 0.36 },
          { hiss: [2600, 1400], seconds: 0.05, level: 0.4 },
        ],
        vibration: 12,
        impact: true,
      },
    },
  },
  drain: {
    cues: {
      on: { strokes: [{ hiss: [900, 240], seconds: 0.8, level: 0.36, attack: 0.2 }, ...drips(3)] },
      off: { strokes: [{ reed: [130, 90], seconds: 0.14, level: 0.14 }] },
    },
  },
  bubble: {
    danger: true,
    cues: {
      fire: { strokes: drips(2) },
      off: { strokes: [{ tone: [900, 1900], seconds: 0.04, level: 0.1 }] },
    },
  },

  foundry: {
    danger: true,
    cues: {
      warn: {
        strokes: [{ reed: [90, 240], seconds: 0.7, level: 0.12, attack: 0.5 }],
        vibration: 8,
      },
      fire: {
        strokes: [
          { tone: [130, 42], seconds: 0.4, level: 0.42 },
          { hiss: [1100, 200], seconds: 0.3, level: 0.5 },
        ],
        vibration: 30,
      },
      on: {
        strokes: [
          { hiss: [260, 1100], seconds: 1.1, level: 0.4, attack: 0.6 },
          { bells: [0, 4], gap: 0.12, seconds: 0.7, level: 0.12 },
        ],
      },
      off: {
        strokes: [...winding(1500, 900, 0.25), { tone: [150, 80], seconds: 0.2, level: 0.3 }],
        vibration: 14,
      },
    },
  },

  lighthouse: {
    danger: true,
    cues: {
      warn: {
        strokes: [{ tone: [700, 2100], seconds: 0.6, level: 0.08, attack: 0.45 }],
        vibration: [6, 60, 6],
      },
      // Its foghorn.
      on: {
        strokes: [
          { reed: [98, 96], seconds: 1.5, level: 0.15, attack: 0.1 },
          { reed: [147, 144], seconds: 1.3, level: 0.08, attack: 0.1 },
        ],
        vibration: 20,
      },
      off: { strokes: winding(2200, 1200, 0.4) },
      fire: {
        strokes: [
          { reed: [392, 370], seconds: 0.8, level: 0.1 },
          { hiss: [5200, 3000], seconds: 0.5, level: 0.25 },
        ],
        vibration: 24,
      },
      // It rises with the lamp's heat.
      hit: {
        strokes: (heat) => [
          { tone: [600 + 900 * heat, 660 + 900 * heat], seconds: 0.14, level: 0.12 },
        ],
        vibration: 6,
      },
    },
  },

  shade: {
    danger: true,
    cues: {
      on: { strokes: [{ bells: [4, 2, 0, 2, 4], gap: 0.07, seconds: 0.8, level: 0.1 }] },
      warn: {
        strokes: [
          { tone: [220, 466], seconds: 1, level: 0.1, attack: 0.8 },
          { tone: [466, 233], seconds: 1, level: 0.1, attack: 0.8 },
        ],
        vibration: [6, 60, 6, 60, 6],
      },
      fire: {
        strokes: [
          { reed: [116, 55], seconds: 0.7, level: 0.16 },
          { hiss: [700, 260], seconds: 0.9, level: 0.36 },
        ],
        vibration: 24,
      },
      off: { strokes: [{ hiss: [600, 2600], seconds: 0.6, level: 0.22, attack: 0.1 }] },
    },
  },
  saw: {
    danger: true,
    cues: { warn: { strokes: [{ reed: [180, 760], seconds: 0.8, level: 0.07, attack: 0.5 }] } },
  },
};
