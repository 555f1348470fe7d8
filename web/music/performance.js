// Plays one theme, a little at a time. This is the script of the pack "music".
import { INSTRUMENTS, sampleOf } from './instruments.js';
import { passageOf } from './score.js';

/** @typedef {{speed: number, danger: number}} Layers How loud each is, from 0 to 1. */

const MUSIC_LEVEL = 0.11;
const FAINTEST_LAYER = 0.08; // Below this its notes are not played at all.
const RELEASES = 4; // After so many of its instrument's, a note that has ended is cut off.
const LEAD_IN_SECONDS = 0.1;

/**
 * @param {import('./score.js').Theme} theme
 * @param {number} keynote in hertz
 * @param {AudioNode} output
 * @param {number} index of the entry of its form with which to begin
 */
export function perform(theme, keynote, output, index = 0) {
  const { context } = output;
  const fader = new GainNode(context, { gain: MUSIC_LEVEL });
  fader.connect(output);
  const desks = new Map(
    Object.values(theme.parts).map((part) => [
      part,
      new StereoPannerNode(context, { pan: part.pan }),
    ]),
  );
  for (const desk of desks.values()) desk.connect(fader);

  let passage = passageOf(theme, index);
  let next = 0; // Of its notes.
  let began = context.currentTime + LEAD_IN_SECONDS;

  /** @type {(note: import('./score.js').Note, loudness: number) => void} */
  function sound({ at, length, part, semitones, force }, loudness) {
    const { attack, release } = INSTRUMENTS[part.instrument];
    const { buffer, gain, rate } = sampleOf(part.instrument, keynote * 2 ** (semitones / 12));
    const [start, end] = [began + at, began + at + length];
    const level = part.level * force * loudness * gain;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      playbackRate: rate,
      loop: !!attack,
    });
    const envelope = new GainNode(context, { gain: attack ? 0 : level });
    if (attack) envelope.gain.setTargetAtTime(level, start, attack);
    envelope.gain.setTargetAtTime(0, end, release);
    source.connect(envelope).connect(/** @type {AudioNode} */ (desks.get(part)));
    source.start(start);
    source.stop(end + RELEASES * release);
  }

  return {
    /**
     * Hands the audio clock every note that begins before `time`.
     * @param {number} time
     * @param {Layers} layers
     */
    playUntil(time, layers) {
      for (;;) {
        const note = passage.notes[next];
        const due = began + (note?.at ?? passage.seconds);
        if (due >= time) return;
        // After a stall the music waits, and does not rush through what it missed.
        began += Math.max(context.currentTime - due, 0);
        if (note) {
          const loudness = note.part.layer ? layers[note.part.layer] : 1;
          if (loudness > FAINTEST_LAYER) sound(note, loudness);
          next++;
        } else {
          began += passage.seconds;
          passage = passageOf(theme, ++index);
          next = 0;
        }
      }
    },

    /**
     * Returns the index at which to take it up again.
     * @param {number} seconds in which it falls to a third
     */
    fadeOut(seconds) {
      fader.gain.setTargetAtTime(0, context.currentTime, seconds);
      return next > passage.notes.length / 2 ? index + 1 : index;
    },
  };
}
