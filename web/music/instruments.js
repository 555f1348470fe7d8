// The band. Each instrument is a sum of partials, worked out once for each octave that it plays in.

/**
 * @typedef {object} Instrument
 * @property {number[][]} partials each a multiple of the pitch, a level and, if it is struck, the
 *   seconds in which it falls to a third. If they have no such time, it is blown or bowed
 * @property {number} release the seconds in which a note that has ended falls to a third
 * @property {number} [attack] likewise, for one that swells
 * @property {number} [vibrato] its depth, in radians
 * @property {number[]} [players] how far each of several is off the pitch, as a ratio
 * @property {number} [hertz] of a drum, which has only that pitch
 * @property {number[]} [noise] a level and a time, as for a partial
 */

/** @type {(...levels: number[]) => number[][]} */
const held = (...levels) => levels.map((level, i) => [i + 1, level]);

/** The higher a string's partial, the sooner it dies. @type {typeof held} */
const plucked = (seconds, ...levels) =>
  levels.map((level, i) => [i + 1, level, seconds / (i + 1) ** 0.7]);

// prettier-ignore
/** @type {Record<string, Instrument>} */
export const INSTRUMENTS = {
  musicBox: { partials: [[1, 1, 0.55], [2, 0.1, 0.3], [6.27, 0.14, 0.05]], release: 0.4 },
  bell: { partials: [[1, 1, 0.7], [2.005, 0.35, 0.45], [3.98, 0.16, 0.2], [5.4, 0.06, 0.07]], release: 0.5 },
  glass: { partials: [[1, 1, 0.8], [1.004, 0.5, 0.8], [2.76, 0.1, 0.25], [5.4, 0.03, 0.1]], release: 0.6 },
  marimba: { partials: [[1, 1, 0.2], [4, 0.3, 0.05], [9.9, 0.07, 0.015]], release: 0.2 },
  harp: { partials: plucked(0.55, 1, 0.5, 0.22, 0.12, 0.06, 0.03), release: 0.3 },
  spinet: { partials: plucked(0.5, 0.8, 0.9, 0.7, 0.5, 0.3, 0.12, 0.1, 0.14, 0.1), release: 0.04 },
  // A phone's speaker gives only its upper partials.
  bass: { partials: plucked(0.6, 0.8, 0.9, 0.6, 0.35, 0.2, 0.1), release: 0.08 },

  flute: { partials: held(1, 0.22, 0.1, 0.03), vibrato: 0.3, attack: 0.03, release: 0.06 },
  clarinet: { partials: held(1, 0.05, 0.5, 0.08, 0.22, 0.03, 0.07), vibrato: 0.08, attack: 0.025, release: 0.05 },
  horn: { partials: held(1, 0.75, 0.45, 0.25, 0.12, 0.05), players: [1, 1.003], attack: 0.035, release: 0.07 },
  strings: { partials: held(1, 0.5, 0.3, 0.16, 0.1, 0.05), players: [0.9965, 1, 1.0055], attack: 0.25, release: 0.25 },
  choir: { partials: held(1, 0.3, 0.12), players: [0.995, 1, 1.003], attack: 0.4, release: 0.4 },

  tick: { hertz: 1700, partials: [[1, 1, 0.012], [2.3, 0.4, 0.006]], noise: [0.3, 0.003], release: 0.1 },
  block: { hertz: 760, partials: [[1, 1, 0.025], [2.7, 0.3, 0.01]], noise: [0.2, 0.003], release: 0.1 },
  drum: { hertz: 112, partials: [[1, 1, 0.13], [1.6, 0.6, 0.08], [2.3, 0.5, 0.06], [3.6, 0.3, 0.04]], noise: [0.12, 0.01], release: 0.2 },
  snare: { hertz: 210, partials: [[1, 0.6, 0.03], [1.7, 0.3, 0.02]], noise: [0.7, 0.04], release: 0.1 },
  brush: { hertz: 1, partials: [], noise: [1, 0.025], release: 0.1 },
  anvil: { hertz: 1130, partials: [[1, 1, 0.09], [1.48, 0.6, 0.07], [2.61, 0.5, 0.05]], noise: [0.3, 0.004], release: 0.2 },
};

const RATE = 24000;
const HIGHEST_PARTIAL = 7000; // Hertz. It may be played half an octave higher.
const LOOP_SECONDS = 2;
const LIFETIMES = 5; // Of a partial, after which it cannot be heard.
const VIBRATO_HERTZ = 5;
const ONSET_SAMPLES = 48; // Any more sudden, and a stroke clicks.

/**
 * Adds a dying sine. Each sample follows from the two before it, which is far quicker than Math.sin.
 * @type {(samples: Float32Array, hertz: number, level: number, seconds?: number) => void}
 */
function addSine(samples, hertz, level, seconds = Infinity) {
  const [turn, fade] = [(2 * Math.PI * hertz) / RATE, Math.exp(-1 / (seconds * RATE))];
  const [pull, drag] = [2 * fade * Math.cos(turn), fade * fade];
  const end = Math.min(samples.length, 2 * LIFETIMES * seconds * RATE);
  for (let i = 1, last = 0, now = level * Math.sin(turn); i < end; i++) {
    samples[i] += now;
    const next = pull * now - drag * last;
    last = now;
    now = next;
  }
}

// Every partial makes a whole number of turns, so the end joins the start.
/** @type {(instrument: Instrument, pitch: number) => Float32Array<ArrayBuffer>} */
function heldNote({ partials, players = [1], vibrato }, pitch) {
  const samples = new Float32Array(LOOP_SECONDS * RATE);
  for (const [multiple, level] of partials) {
    players.forEach((ratio, player) => {
      const hertz = Math.round(pitch * multiple * ratio * LOOP_SECONDS) / LOOP_SECONDS;
      if (hertz > HIGHEST_PARTIAL) return;
      addSine(samples, hertz, level / (1 + player)); // Equals would at times cancel.
      // A slight vibrato is the same as a tone to either side.
      for (const side of vibrato ? [-1, 1] : [])
        addSine(
          samples,
          hertz + side * VIBRATO_HERTZ,
          (side * level * multiple * Number(vibrato)) / 2,
        );
    });
  }
  return samples;
}

// Park and Miller's generator, so that a drum sounds the same at every visit.
let noiseState = 1;
const random = () => (noiseState = (noiseState * 48271) % 0x7fffffff) / 0x7fffffff;

/** @type {typeof heldNote} */
function struckNote({ partials, noise: [hiss, hissSeconds] = [0, 0] }, pitch) {
  const longest = Math.max(hissSeconds, ...partials.map(([, , seconds]) => seconds));
  const samples = new Float32Array(Math.ceil(LIFETIMES * longest * RATE));
  for (const [multiple, level, seconds] of partials)
    if (pitch * multiple < HIGHEST_PARTIAL) addSine(samples, pitch * multiple, level, seconds);
  for (let i = 0; i < LIFETIMES * hissSeconds * RATE; i++)
    samples[i] += (random() - random()) * hiss * Math.exp(-i / (hissSeconds * RATE));
  for (let i = 0; i < ONSET_SAMPLES; i++) samples[i] *= i / ONSET_SAMPLES;
  return samples;
}

/** @type {Map<string, {buffer: AudioBuffer, gain: number}>} */
const recordings = new Map();

/**
 * A note to play at `rate`, and the `gain` that brings its peak to 1.
 * @param {string} name of an instrument
 * @param {number} hertz
 */
export function sampleOf(name, hertz) {
  const instrument = INSTRUMENTS[name];
  const pitch = instrument.hertz ?? 440 * 2 ** Math.round(Math.log2(hertz / 440));
  const key = `${name} ${pitch}`;
  let recording = recordings.get(key);
  if (!recording) {
    const samples = (instrument.attack ? heldNote : struckNote)(instrument, pitch);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(samples, 0);
    const peak = samples.subarray(0, RATE / 10).reduce((most, each) => Math.max(most, each), 0);
    recordings.set(key, (recording = { buffer, gain: 1 / peak }));
  }
  return { ...recording, rate: instrument.hertz ? 1 : hertz / pitch };
}
