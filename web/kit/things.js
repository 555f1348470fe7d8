// A row for each kind of thing in src/things/. See kit.js.

/** @type {(pitch: number, level: number, delay?: number) => import('../audio/strokes.js').Stroke} */
const click = (pitch, level, delay) => ({ hiss: [pitch, pitch], seconds: 0.025, level, delay });

/** Six clicks of a pawl on its wheel. @type {(from: number, to: number) => ReturnType<typeof click>[]} */
const ratchet = (from, to) =>
  [0, 1, 2, 3, 4, 5].map((i) => click(from + ((to - from) * i) / 5, 0.3, i * 0.035));

/** An obstacle, whose beat can be heard. @type {(pitch: number) => import('./kit.js').KitRow} */
const whirring = (pitch) => ({
  danger: true,
  cues: {
    fire: { strokes: [{ hiss: [pitch, pitch * 2], seconds: 0.3, level: 0.16, attack: 0.12 }] },
  },
});

/** @type {Record<string, import('./kit.js').KitRow>} */
export const THINGS = {
  hunter: {
    danger: true,
    cues: { fire: { strokes: [{ reed: [880, 140], seconds: 0.5, level: 0.2 }], vibration: 90 } },
  },
  // The brake, once it holds the ball fast. src/app/sounds.c gives its cues.
  anchor: {
    cues: {
      on: {
        strokes: [
          click(2400, 0.3),
          { tone: [240, 120], seconds: 0.1, level: 0.2, delay: 0.02 },
          { bells: [-2], seconds: 0.3, level: 0.04, delay: 0.02 },
        ],
        vibration: 12,
      },
      off: { strokes: [click(3100, 0.2), { tone: [300, 440], seconds: 0.05, level: 0.05 }] },
    },
  },
  obstacle: { danger: true },
  rotor: whirring(420),
  flail: whirring(300),
  pendulum: whirring(230),
  slider: whirring(900),
  piston: whirring(2200),
  door: {
    cues: { fire: { strokes: [{ reed: [190, 250], seconds: 0.3, level: 0.05, attack: 0.1 }] } },
  },
  lurker: { danger: true },
  tumbler: {
    danger: true,
    help: { bit: 60 },
    cues: { warn: { strokes: ratchet(900, 2200), vibration: 20 } },
  },
  listener: {
    danger: true,
    help: { bit: 61 },
    cues: {
      on: { strokes: [{ tone: [130, 120], seconds: 0.4, level: 0.1, attack: 0.1 }] },
      warn: { strokes: [{ reed: [220, 660], seconds: 0.3, level: 0.1 }], vibration: 20 },
      fire: { strokes: [click(3400, 0.5), { hiss: [4200, 1400], seconds: 0.15, level: 0.3 }] },
    },
  },
  // The ball goes down a hole into the passage beneath.
  drop: { cues: { on: { strokes: [{ tone: [520, 130], seconds: 0.3, level: 0.16 }] } } },
  // A cavern begins to hint at the way.
  draught: {
    cues: { on: { strokes: [{ hiss: [400, 1100], seconds: 1.2, level: 0.12, attack: 0.5 }] } },
  },

  plate: {
    help: { bit: 32, until: ['plate.on'] },
    cues: {
      on: {
        strokes: [
          click(1800, 0.45),
          { tone: [210, 110], seconds: 0.12, level: 0.3 },
          { bells: [3, 5], gap: 0.08, seconds: 0.6, level: 0.08, delay: 0.04 },
        ],
        vibration: 22,
      },
      off: {
        strokes: [click(2300, 0.3), { bells: [3, 0], gap: 0.08, seconds: 0.3, level: 0.05 }],
        vibration: 8,
      },
      warn: { strokes: [click(3300, 0.35), { tone: [1320, 1250], seconds: 0.04, level: 0.05 }] },
    },
  },
  shutter: {
    help: { bit: 33, until: ['shutter.on'] },
    cues: {
      on: {
        strokes: [...ratchet(1100, 2200), { tone: [150, 240], seconds: 0.25, level: 0.12 }],
        vibration: [6, 30, 6, 30, 6],
      },
      off: {
        strokes: [
          ...ratchet(2200, 1100),
          { tone: [170, 60], seconds: 0.2, level: 0.36, delay: 0.2 },
        ],
        vibration: [6, 190, 30],
      },
    },
  },
  marble: {
    help: { bit: 34, until: ['socket.on', 'plate.on'] },
    cues: {
      hit: {
        strokes: [{ tone: [2900, 2750], seconds: 0.06, level: 0.16 }, click(4200, 0.45)],
        vibration: 7,
        impact: true,
      },
      return: { strokes: [{ bells: [12, 10], gap: 0.06, seconds: 0.3, level: 0.06 }] },
    },
  },
  socket: {
    help: { bit: 35, until: ['socket.on'] },
    cues: {
      on: {
        strokes: [
          { tone: [620, 260], seconds: 0.09, level: 0.24 },
          { bells: [5, 8, 10], gap: 0.07, seconds: 0.9, level: 0.1, delay: 0.08 },
        ],
        vibration: [18, 60, 10],
      },
    },
  },
  flap: {
    help: { bit: 36, until: ['flap.on'] },
    cues: {
      on: {
        strokes: [{ reed: [520, 760], seconds: 0.12, level: 0.06, attack: 0.03 }, click(1500, 0.3)],
        vibration: 8,
      },
      off: { strokes: [click(1200, 0.4), click(1350, 0.25, 0.07), click(1500, 0.12, 0.11)] },
    },
  },

  fan: {
    help: { bit: 37, until: ['anchor.on'] },
    cues: {
      warn: { strokes: [{ reed: [70, 190], seconds: 0.3, level: 0.09, attack: 0.3 }] },
      on: {
        strokes: [{ hiss: [380, 1300], seconds: 1.1, level: 0.3, attack: 0.2 }],
        vibration: [4, 40, 4, 40, 4],
      },
      off: { strokes: [{ hiss: [1000, 260], seconds: 0.7, level: 0.18, attack: 0.05 }] },
    },
  },

  crate: {
    help: { bit: 38, until: ['filled pit.return', 'plate.on'] },
    cues: {
      on: {
        strokes: [{ hiss: [260, 520], seconds: 0.45, level: 0.3, attack: 0.04 }],
        vibration: 6,
      },
      fall: {
        strokes: [{ tone: [140, 55], seconds: 0.25, level: 0.4, delay: 0.08 }],
        vibration: 30,
      },
      hit: {
        strokes: [
          { tone: [230, 170], seconds: 0.1, level: 0.34 },
          { tone: [540, 500], seconds: 0.05, level: 0.14 },
          { hiss: [800, 500], seconds: 0.05, level: 0.4 },
        ],
        vibration: 20,
        impact: true,
      },
      return: { strokes: [{ tone: [200, 130], seconds: 0.12, level: 0.2 }, click(700, 0.3)] },
    },
  },
  magnet: {
    help: { bit: 39, until: ['anchor.on'] },
    cues: {
      warn: { strokes: [{ reed: [220, 233], seconds: 0.15, level: 0.07, attack: 0.1 }] },
      on: {
        strokes: [
          { reed: [110, 220], seconds: 0.7, level: 0.1, attack: 0.06 },
          { reed: [113, 224], seconds: 0.7, level: 0.1, attack: 0.06 },
        ],
        vibration: [30, 15, 30],
      },
      off: { strokes: [{ reed: [220, 70], seconds: 0.4, level: 0.12 }] },
      fire: {
        strokes: [{ reed: [165, 247], seconds: 0.35, level: 0.07, attack: 0.08 }],
        vibration: [8, 20, 8],
      },
    },
  },
  cannon: {
    help: { bit: 40 },
    danger: true,
    cues: {
      warn: { strokes: [{ hiss: [2600, 5200], seconds: 0.12, level: 0.26, attack: 0.35 }] },
      fire: {
        strokes: [
          { tone: [190, 45], seconds: 0.35, level: 0.42 },
          { hiss: [1500, 200], seconds: 0.3, level: 0.55 },
        ],
        vibration: 35,
      },
      off: { strokes: [{ tone: [110, 70], seconds: 0.12, level: 0.2 }, click(500, 0.3)] },
    },
  },
  cannonball: {
    cues: { off: { strokes: [{ hiss: [5200, 2400], seconds: 0.3, level: 0.1, attack: 0.02 }] } },
  },
  turntable: {
    help: { bit: 41 },
    cues: {
      on: {
        strokes: [...ratchet(800, 800), { reed: [130, 147], seconds: 0.4, level: 0.07 }],
        vibration: [6, 60, 6],
      },
      off: { strokes: [click(900, 0.3), { reed: [147, 110], seconds: 0.15, level: 0.06 }] },
    },
  },
  ferry: {
    help: { bit: 42, until: ['anchor.on'] },
    cues: {
      warn: { strokes: [{ bells: [8, 8], gap: 0.16, seconds: 0.4, level: 0.07 }] },
      on: {
        strokes: [{ tone: [180, 150], seconds: 0.14, level: 0.2 }, click(950, 0.35)],
        vibration: 12,
      },
      fire: { strokes: ratchet(600, 1000), vibration: [5, 50, 5] },
      hit: { strokes: [{ tone: [130, 90], seconds: 0.16, level: 0.22 }, click(650, 0.35, 0.03)] },
    },
  },

  beam: {
    help: { bit: 43 },
    danger: true,
    cues: {
      warn: { strokes: [{ tone: [900, 2400], seconds: 0.06, level: 0.06, attack: 0.35 }] },
      on: {
        strokes: [
          { reed: [1760, 880], seconds: 0.3, level: 0.08 },
          { hiss: [6000, 4000], seconds: 0.2, level: 0.2 },
        ],
        vibration: 8,
      },
      off: { strokes: [{ tone: [1400, 300], seconds: 0.2, level: 0.07 }] },
    },
  },
  mirror: {
    help: { bit: 44, until: ['receiver.on'] },
    cues: {
      hit: {
        strokes: [
          { tone: [3520, 3500], seconds: 0.3, level: 0.08 },
          { tone: [4790, 4760], seconds: 0.18, level: 0.06 },
          click(3000, 0.4),
        ],
        vibration: 10,
        impact: true,
      },
    },
  },
  receiver: {
    help: { bit: 45, until: ['receiver.on'] },
    cues: {
      warn: { strokes: [{ bells: [13, 15], gap: 0.04, seconds: 0.5, level: 0.05 }] },
      on: {
        strokes: (_, pitch) => [
          { tone: [pitch(5), pitch(10)], seconds: 0.1, level: 0.07, attack: 0.12 },
          { bells: [10, 13], gap: 0.1, seconds: 1.1, level: 0.1, delay: 0.14 },
        ],
        vibration: [10, 50, 18],
      },
      off: { strokes: (_, pitch) => [{ tone: [pitch(10), pitch(3)], seconds: 0.3, level: 0.07 }] },
    },
  },

  portal: {
    help: { bit: 46, until: ['portal.fire'] },
    cues: {
      on: { strokes: [{ tone: [200, 800], seconds: 0.25, level: 0.1, attack: 0.1 }] },
      off: { strokes: [{ tone: [800, 200], seconds: 0.25, level: 0.1 }] },
      fire: {
        strokes: [
          { tone: [1200, 200], seconds: 0.12, level: 0.16 },
          { tone: [250, 1500], seconds: 0.2, level: 0.14, delay: 0.07, attack: 0.03 },
          { hiss: [900, 4000], seconds: 0.25, level: 0.2, delay: 0.07 },
        ],
        vibration: [12, 40, 12],
      },
    },
  },
  peg: {
    help: { bit: 47, until: ['peg.off'] },
    cues: {
      on: {
        strokes: (_, pitch) => [
          { reed: [pitch(-1), pitch(0)], seconds: 0.4, level: 0.16 },
          click(2700, 0.4),
        ],
        vibration: 18,
      },
      off: {
        strokes: [{ hiss: [900, 3600], seconds: 0.2, level: 0.3, attack: 0.03 }, click(3600, 0.25)],
        vibration: 8,
      },
    },
  },
  twin: {
    help: { bit: 48, until: ['twin.on'] },
    cues: {
      // The ball's own knock, turned upside down.
      hit: {
        strokes: [
          { tone: [150, 330], seconds: 0.11, level: 0.3 },
          { hiss: [700, 1500], seconds: 0.05, level: 0.4 },
        ],
        vibration: 9,
        impact: true,
      },
      on: {
        strokes: [
          { bells: [10, 7, 5], gap: 0.09, seconds: 0.9, level: 0.08 },
          { bells: [0, 3, 5], gap: 0.09, seconds: 0.9, level: 0.08 },
        ],
        vibration: [15, 60, 15],
      },
      return: { strokes: [{ hiss: [2600, 500], seconds: 0.2, level: 0.14, attack: 0.1 }] },
    },
  },
};
