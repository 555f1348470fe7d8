// How each floor and thing sounds and feels. A key is "subject.cue": the name of its TileRow or
// ThingKind, and a Cue of src/sim/events.h. "*.cue" serves any subject that has no entry of its own,
// and a cue with neither is silent.

/** @type {Record<string, import('./strokes.js').Voice>} */
export const CUES = {
  '*.hit': {
    strokes: [
      { tone: [420, 210], seconds: 0.08, level: 0.26 },
      { hiss: [1900, 900], seconds: 0.04, level: 0.4 },
    ],
    impact: true,
  },
  '*.return': { strokes: [{ hiss: [700, 2200], seconds: 0.15, level: 0.1, attack: 0.06 }] },

  // The ball lands from a leap.
  'floor.hit': {
    strokes: [
      { tone: [150, 70], seconds: 0.16, level: 0.36 },
      { hiss: [900, 400], seconds: 0.06, level: 0.35 },
    ],
    vibration: 16,
  },
  // It rattles round the lip.
  'hole.hit': {
    strokes: [
      { tone: [520, 470], seconds: 0.06, level: 0.14 },
      { tone: [560, 500], seconds: 0.06, level: 0.12, delay: 0.06 },
      { tone: [610, 540], seconds: 0.06, level: 0.09, delay: 0.11 },
    ],
    vibration: [6, 40, 6],
  },
  'hole.fall': {
    strokes: [
      { tone: [640, 150], seconds: 0.32, level: 0.2 },
      { tone: [120, 60], seconds: 0.2, level: 0.36, delay: 0.34 },
    ],
    vibration: [15, 320, 40],
  },
  'pit.fall': {
    strokes: [
      { tone: [760, 110], seconds: 0.75, level: 0.16, attack: 0.04 },
      { hiss: [1400, 200], seconds: 0.7, level: 0.22, attack: 0.1 },
    ],
    vibration: 45,
  },
  'ramp.fire': {
    strokes: [
      { hiss: [500, 2400], seconds: 0.22, level: 0.3, attack: 0.05 },
      { tone: [260, 540], seconds: 0.2, level: 0.12 },
    ],
    vibration: 10,
  },
  'current.on': {
    strokes: [
      { hiss: [1100, 2600], seconds: 0.28, level: 0.3, attack: 0.03 },
      { tone: [420, 860], seconds: 0.07, level: 0.07, delay: 0.05 },
      { tone: [520, 1100], seconds: 0.06, level: 0.05, delay: 0.14 },
    ],
    vibration: 8,
  },
  'sand.on': {
    strokes: [{ hiss: [2600, 1100], seconds: 0.3, level: 0.26, attack: 0.03 }],
    vibration: [5, 25, 5, 25, 5],
  },
  'belt.on': {
    strokes: [
      { hiss: [1700, 1700], seconds: 0.025, level: 0.25 },
      { hiss: [1500, 1500], seconds: 0.025, level: 0.22, delay: 0.06 },
      { reed: [95, 110], seconds: 0.2, level: 0.08 },
    ],
    vibration: [8, 50, 8],
  },
  'boost.on': {
    strokes: [
      { reed: [190, 940], seconds: 0.24, level: 0.16 },
      { hiss: [700, 4200], seconds: 0.26, level: 0.3, attack: 0.04 },
    ],
    vibration: 24,
  },
  'ice.on': {
    strokes: [
      { hiss: [5200, 6400], seconds: 0.25, level: 0.14, attack: 0.04 },
      { bells: [15], seconds: 0.4, level: 0.035 },
    ],
  },
  'cracked.on': {
    strokes: [
      { hiss: [3400, 1500], seconds: 0.035, level: 0.5 },
      { hiss: [2500, 1200], seconds: 0.045, level: 0.4, delay: 0.05 },
    ],
    vibration: 10,
  },
  'crumbling.return': {
    strokes: [
      { hiss: [2900, 1300], seconds: 0.04, level: 0.4 },
      { hiss: [2100, 900], seconds: 0.06, level: 0.3, delay: 0.07 },
    ],
    vibration: 8,
  },
  'fallen.return': {
    strokes: [
      { hiss: [1200, 240], seconds: 0.35, level: 0.36 },
      { tone: [130, 55], seconds: 0.3, level: 0.18, delay: 0.05 },
    ],
  },
  'dark.on': { strokes: [{ tone: [110, 73], seconds: 0.8, level: 0.1, attack: 0.15 }] },
};
