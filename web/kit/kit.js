// What the page knows of each floor and thing: a row, under the name of its TileRow or ThingKind.
// Its line of help is under that name too, in text/en/kit.json.
import { FLOORS } from './floors.js';
import { GUARDIANS } from './guardians.js';
import { THINGS } from './things.js';
import { WELL } from './well.js';

/**
 * Each part is optional.
 * @typedef {object} KitRow
 * @property {Partial<Record<(typeof import('#c').CueNames)[number], Voice>>} [cues] how each Cue
 *   of src/sim/events.h sounds and feels
 * @property {import('../audio/rolling.js').Texture} [roll] how a floor sounds under the ball
 * @property {{bit: number, until?: string[]}} [help] a lesson of hud/lessons.js, given while one is near
 * @property {boolean} [danger] whether the music grows tense while one is near
 */

/** @typedef {import('../audio/strokes.js').Voice} Voice */

/** @type {Record<string, KitRow>} */
export const KIT = { ...THINGS, ...GUARDIANS, ...WELL, ...FLOORS };

/** For a subject whose row lacks them. @type {Record<string, Voice | undefined>} */
export const USUAL_CUES = {
  hit: {
    strokes: [
      { tone: [420, 210], seconds: 0.08, level: 0.26 },
      { hiss: [1900, 900], seconds: 0.04, level: 0.4 },
    ],
    impact: true,
  },
  return: { strokes: [{ hiss: [700, 2200], seconds: 0.15, level: 0.1, attack: 0.06 }] },
};
