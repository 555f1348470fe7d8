// How each place sounds: its key and its echo. Its music is the file of that name in music/themes/.

// Bells use five notes of the theme's mode, none a semitone apart, so that whatever overlaps agrees.
const BRIGHT = [0, 2, 4, 7, 9];
const OPEN = [0, 2, 5, 7, 9];
const VEILED = [0, 2, 5, 7, 10];
const SAD = [0, 3, 5, 7, 10];
const DARK = [0, 3, 5, 8, 10];

const RING_COUNT = 5;

/** The keynote is in hertz. @type {Record<string, {keynote: number, scale: number[], echo: number}>} */
export const SCENES = {
  title: { keynote: 294, scale: BRIGHT, echo: 0.4 },
  ring1: { keynote: 294, scale: BRIGHT, echo: 0.25 },
  ring2: { keynote: 262, scale: OPEN, echo: 0.3 },
  ring3: { keynote: 330, scale: VEILED, echo: 0.3 },
  ring4: { keynote: 247, scale: SAD, echo: 0.35 },
  ring5: { keynote: 277, scale: DARK, echo: 0.4 },
  well: { keynote: 220, scale: SAD, echo: 0.35 },
  vault: { keynote: 349, scale: BRIGHT, echo: 0.15 },
  cavern: { keynote: 196, scale: DARK, echo: 0.8 },
  dash: { keynote: 392, scale: BRIGHT, echo: 0.25 },
  guardian: { keynote: 311, scale: SAD, echo: 0.35 },
  ending: { keynote: 294, scale: BRIGHT, echo: 0.5 },
};

/**
 * @param {string} screen the menu that is beneath any others, or '' in play
 * @param {string} world
 * @param {number} ring from 1, or 0
 */
export const sceneFor = (screen, world, ring) =>
  [screen, world].find((name) => name in SCENES) ??
  `ring${((Math.max(ring, 1) - 1) % RING_COUNT) + 1}`;
