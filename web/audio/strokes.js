// A sound as data: a list of strokes, and how the synthesiser plays them.

/**
 * One of `tone`, `reed` and `hiss`, each a slide from one frequency to another, or `bells`.
 * @typedef {object} Stroke
 * @property {number[]} [tone] a pure note, in hertz
 * @property {number[]} [reed] a buzzing one
 * @property {number[]} [hiss] noise about that pitch
 * @property {number[]} [bells] degrees of the scene's scale, struck `gap` seconds apart
 * @property {number} [gap]
 * @property {number} seconds that it takes to die away
 * @property {number} level from 0 to 1
 * @property {number} [delay] in seconds
 * @property {number} [attack] the seconds that a slide takes to swell
 */

/**
 * How something sounds and feels.
 * @typedef {object} Voice
 * @property {Stroke[] | ((amount: number, pitch: (degree: number) => number) => Stroke[])} strokes
 * @property {number | number[]} [vibration] in milliseconds: on, off, on
 * @property {boolean} [impact] whether its amount is a speed, which sets how loud it is
 */

const HARDEST_IMPACT = 14; // Tiles a second.
const SOFTEST_FORCE = 0.03;

/** @type {(voice: Pick<Voice, 'impact'>, amount: number) => number} Up to about 1. */
export const forceOf = ({ impact }, amount) =>
  impact ? SOFTEST_FORCE + Math.min(amount / HARDEST_IMPACT, 1) : 1;

/**
 * @param {import('./synth.js').Synth} synth
 * @param {Voice} voice
 * @param {number} amount
 */
export function playVoice(synth, voice, amount, loudness = 1) {
  const { strokes } = voice;
  for (const stroke of Array.isArray(strokes) ? strokes : strokes(amount, synth.pitch)) {
    const { tone, reed, hiss, bells, gap, seconds, delay = 0, attack = 0.002 } = stroke;
    const level = stroke.level * loudness * forceOf(voice, amount);
    if (tone) synth.tone(tone[0], tone[1], seconds, level, delay, attack);
    if (reed) synth.reed(reed[0], reed[1], seconds, level, delay, attack);
    if (hiss) synth.hiss(hiss[0], hiss[1], seconds, level, delay, attack);
    if (bells) synth.bells(bells, gap, seconds, level, delay);
  }
}
