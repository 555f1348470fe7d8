// A row for each floor of src/map/tile_kinds.c. See kit.js.

/** @type {Record<string, import('./kit.js').KitRow>} */
export const FLOORS = {
  floor: {
    cues: {
      // The ball lands from a leap.
      hit: {
        strokes: [
          { tone: [150, 70], seconds: 0.16, level: 0.36 },
          { hiss: [900, 400], seconds: 0.06, level: 0.35 },
        ],
        vibration: 16,
      },
    },
  },
  hole: {
    help: { bit: 8 },
    danger: true,
    cues: {
      // It rattles round the lip.
      hit: {
        strokes: [
          { tone: [520, 470], seconds: 0.06, level: 0.14 },
          { tone: [560, 500], seconds: 0.06, level: 0.12, delay: 0.06 },
          { tone: [610, 540], seconds: 0.06, level: 0.09, delay: 0.11 },
        ],
        vibration: [6, 40, 6],
      },
      fall: {
        strokes: [
          { tone: [640, 150], seconds: 0.32, level: 0.2 },
          { tone: [120, 60], seconds: 0.2, level: 0.36, delay: 0.34 },
        ],
        vibration: [15, 320, 40],
      },
    },
  },
  pit: {
    help: { bit: 9 },
    danger: true,
    cues: {
      fall: {
        strokes: [
          { tone: [760, 110], seconds: 0.75, level: 0.16, attack: 0.04 },
          { hiss: [1400, 200], seconds: 0.7, level: 0.22, attack: 0.1 },
        ],
        vibration: 45,
      },
    },
  },
  bend: {
    help: { bit: 10, until: ['bend.on'] },
    roll: { pitch: [300, 1100], ring: 5, level: 0.5 },
    cues: {
      on: {
        strokes: [{ hiss: [600, 1500], seconds: 0.16, level: 0.3, attack: 0.04 }],
        vibration: 7,
        impact: true,
      },
    },
  },
  round: { help: { bit: 11 }, roll: { pitch: [260, 900], ring: 4, level: 0.45 } },
  diagonal: { help: { bit: 12 }, roll: { pitch: [230, 760], ring: 3, level: 0.4 } },

  current: {
    help: { bit: 13, until: ['current.on'] },
    roll: { pitch: [520, 1300], ring: 3.5, level: 0.3, flutter: [3, 7, 0.6] },
    cues: {
      on: {
        strokes: [
          { hiss: [1100, 2600], seconds: 0.28, level: 0.3, attack: 0.03 },
          { tone: [420, 860], seconds: 0.07, level: 0.07, delay: 0.05 },
          { tone: [520, 1100], seconds: 0.06, level: 0.05, delay: 0.14 },
        ],
        vibration: 8,
      },
    },
  },
  sand: {
    help: { bit: 14, until: ['sand.on'] },
    roll: { pitch: [1700, 3600], ring: 0.6, level: 0.14, flutter: [23, 60, 0.35] },
    cues: {
      on: {
        strokes: [{ hiss: [2600, 1100], seconds: 0.3, level: 0.26, attack: 0.03 }],
        vibration: [5, 25, 5, 25, 5],
      },
    },
  },
  slope: {
    help: { bit: 15, until: ['slope.on'] },
    roll: { pitch: [150, 520], ring: 2.2, level: 0.36, flutter: [6, 34, 0.3] },
    cues: { on: { strokes: [{ tone: [190, 140], seconds: 0.07, level: 0.12 }], vibration: 5 } },
  },
  bowl: {
    help: { bit: 16, until: ['bowl.on'] },
    roll: { pitch: [280, 560], ring: 9, level: 0.7 },
    cues: {
      on: {
        strokes: [{ tone: [330, 220], seconds: 0.3, level: 0.08, attack: 0.04 }],
        vibration: 5,
      },
    },
  },
  dome: {
    help: { bit: 17, until: ['dome.on'] },
    roll: { pitch: [480, 880], ring: 9, level: 0.6 },
    cues: {
      on: {
        strokes: [{ tone: [220, 330], seconds: 0.3, level: 0.08, attack: 0.04 }],
        vibration: 5,
      },
    },
  },
  ramp: {
    help: { bit: 18, until: ['ramp.fire'] },
    roll: { pitch: [340, 1200], ring: 3, level: 0.4 },
    cues: {
      fire: {
        strokes: [
          { hiss: [500, 2400], seconds: 0.22, level: 0.3, attack: 0.05 },
          { tone: [260, 540], seconds: 0.2, level: 0.12 },
        ],
        vibration: 10,
      },
    },
  },

  belt: {
    help: { bit: 19, until: ['belt.on'] },
    roll: { pitch: [210, 420], ring: 2.5, level: 0.45, flutter: [7, 26, 0.9] },
    cues: {
      on: {
        strokes: [
          { hiss: [1700, 1700], seconds: 0.025, level: 0.25 },
          { hiss: [1500, 1500], seconds: 0.025, level: 0.22, delay: 0.06 },
          { reed: [95, 110], seconds: 0.2, level: 0.08 },
        ],
        vibration: [8, 50, 8],
      },
    },
  },
  chest: {
    cues: {
      on: {
        strokes: [
          { reed: [120, 210], seconds: 0.16, level: 0.12 },
          { bells: [10, 12, 13, 15, 17], gap: 0.04, seconds: 0.4, level: 0.08, delay: 0.12 },
        ],
        vibration: [20, 40, 10],
      },
    },
  },
  boost: {
    help: { bit: 20, until: ['boost.on'] },
    cues: {
      on: {
        strokes: [
          { reed: [190, 940], seconds: 0.24, level: 0.16 },
          { hiss: [700, 4200], seconds: 0.26, level: 0.3, attack: 0.04 },
        ],
        vibration: 24,
      },
    },
  },
  'filled pit': {
    roll: { pitch: [240, 420], ring: 6, level: 0.6, flutter: [5, 30, 0.5] },
    cues: {
      return: {
        strokes: [
          { tone: [140, 60], seconds: 0.3, level: 0.36 },
          { hiss: [800, 250], seconds: 0.2, level: 0.35 },
          { bells: [0, 3], gap: 0.09, seconds: 0.6, level: 0.07, delay: 0.12 },
        ],
        vibration: 35,
      },
    },
  },

  ice: {
    help: { bit: 21, until: ['ice.on'] },
    roll: { pitch: [2300, 4600], ring: 11, level: 0.42 },
    cues: {
      on: {
        strokes: [
          { hiss: [5200, 6400], seconds: 0.25, level: 0.14, attack: 0.04 },
          { bells: [15], seconds: 0.4, level: 0.035 },
        ],
        vibration: 4,
      },
    },
  },
  cracked: {
    help: { bit: 22, until: ['fallen.return'] },
    danger: true,
    cues: {
      on: {
        strokes: [
          { hiss: [3400, 1500], seconds: 0.035, level: 0.5 },
          { hiss: [2500, 1200], seconds: 0.045, level: 0.4, delay: 0.05 },
        ],
        vibration: 10,
      },
    },
  },
  crumbling: {
    roll: { pitch: [900, 2100], ring: 1.2, level: 0.16, flutter: [13, 41, 0.9] },
    cues: {
      return: {
        strokes: [
          { hiss: [2900, 1300], seconds: 0.04, level: 0.4 },
          { hiss: [2100, 900], seconds: 0.06, level: 0.3, delay: 0.07 },
        ],
        vibration: 8,
      },
    },
  },
  fallen: {
    danger: true,
    cues: {
      return: {
        strokes: [
          { hiss: [1200, 240], seconds: 0.35, level: 0.36 },
          { tone: [130, 55], seconds: 0.3, level: 0.18, delay: 0.05 },
        ],
      },
    },
  },

  dark: {
    help: { bit: 23, until: ['dark.on'] },
    roll: { pitch: [130, 340], ring: 2, level: 0.4 },
    cues: {
      on: { strokes: [{ tone: [220, 110], seconds: 0.8, level: 0.1, attack: 0.15 }], vibration: 6 },
    },
  },
  blinking: {
    help: { bit: 24, until: ['blinking.on'] },
    danger: true,
    roll: { pitch: [880, 1320], ring: 14, level: 0.6, flutter: [9, 9, 0.7] },
    cues: { on: { strokes: [{ bells: [8], seconds: 0.25, level: 0.06 }], vibration: 6 } },
  },
};
