// What the player hears and feels. The audio context runs only while there is something to hear.

import { KIT, USUAL_CUES } from '../kit/kit.js';
import { createMusic } from './music.js';
import { forceOf, playVoice } from './strokes.js';
import { createSynth } from './synth.js';
import { COUNT, TAP, VOICES } from './voices.js';

const RING_OUT_MS = 3000; // From a pause until the context sleeps.
const REPEAT_MS = 45; // The same event again sooner than this is not heard.
const GOLD_RUN_MS = 1800; // Gold taken sooner than this after the last sounds a step higher.
const FELT_FORCE = 0.33; // The least force that vibrates.
const FELT_TILES = 3; // What happens farther off is only heard.
const HALF_HEARD_TILES = 8;

/** @typedef {import('./strokes.js').Voice} Voice */

/** @type {Record<string, Voice | undefined>} */
const EVENT_VOICES = VOICES;

/** @param {import('../engine/engine.js').GameEvent} event */
const voiceOf = ({ name, subject, cue }) =>
  KIT[subject]?.cues?.[cue] ?? EVENT_VOICES[name] ?? (subject ? USUAL_CUES[cue] : undefined);

export function createSound() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {import('./synth.js').Synth | undefined} */
  let synth;
  /** @type {ReturnType<typeof createMusic> | undefined} */
  let music;
  let muted = false;
  let volumes = { effects: 1, music: 1 };
  let vibrates = true;
  let active = false;
  let scene = 'title';
  let withMusic = false;
  let sleeper = 0;
  let goldRun = 0;
  /** When each voice last sounded. @type {Map<Voice, number>} */
  const heardAt = new Map();

  // A context that the system has taken away refuses, and the next gesture tries again.
  const ignore = () => {};
  const sleep = () => context?.suspend().catch(ignore);
  const isAudible = () => !muted && !document.hidden;

  /** @type {(speed: number, skidding: boolean, floor: string) => void} As in app/sounds.h. */
  function roll(speed, skidding, floor) {
    synth?.roll(speed / 10, skidding, KIT[floor]?.roll);
    music?.setSpeed(speed / 10);
  }

  // Brings the context in line with what should now be heard.
  function settle() {
    clearTimeout(sleeper);
    if (!context || !synth) return;
    const musical = withMusic && volumes.music > 0 && isAudible();
    music?.play(musical ? scene : '');
    synth.setScene(scene);
    synth.setVolumes(volumes);
    if (!active || !isAudible()) roll(0, false, '');
    if (!isAudible()) return void sleep();
    context.resume().catch(ignore);
    if (!active && !musical) sleeper = window.setTimeout(sleep, RING_OUT_MS);
  }

  // Sound may begin only inside a gesture, at first and after iOS has "interrupted" it.
  function unlock() {
    if (muted || context?.state === 'running') return;
    if (!context || context.state === 'closed') {
      context = new AudioContext();
      synth = createSynth(context);
      music?.play('');
      music = createMusic(synth.music);
    }
    settle();
  }

  /**
   * @param {Voice} voice
   * @param {number} amount
   */
  function playInMenu(voice, amount) {
    if (!synth || !isAudible()) return;
    settle();
    synth.place(0);
    playVoice(synth, voice, amount);
  }

  for (const gesture of ['pointerup', 'touchend', 'click', 'keyup'])
    window.addEventListener(gesture, unlock, true);
  document.addEventListener('visibilitychange', settle);

  return {
    /** @param {boolean} value */
    setMuted(value) {
      if (value === muted) return;
      muted = value;
      settle();
      unlock();
    },

    /** @param {boolean} value */
    setVibration(value) {
      vibrates = value;
    },

    /** @param {boolean} value whether the game is in play */
    setActive(value) {
      if (value === active) return;
      active = value;
      settle();
    },

    /** @type {(effects: number, music: number) => void} 1 is the usual. */
    setVolumes(effects, music) {
      if (effects === volumes.effects && music === volumes.music) return;
      volumes = { effects, music };
      settle();
    },

    /**
     * @param {string} name a key of SCENES
     * @param {boolean} musical whether its theme should play
     */
    setScene(name, musical) {
      if (name === scene && musical === withMusic) return;
      [scene, withMusic] = [name, musical];
      settle();
    },

    /** @param {boolean} value */
    setDanger: (value) => music?.setDanger(value),

    /** @type {typeof roll} */
    roll(speed, skidding, floor) {
      if (active && !muted) roll(speed, skidding, floor);
    },

    /** @param {import('../engine/engine.js').GameEvent} event */
    play(event) {
      const voice = voiceOf(event);
      if (!voice) return;
      let { amount } = event;
      const distance = event.subject ? event.distance : 0;
      const now = performance.now();
      const since = now - (heardAt.get(voice) ?? -Infinity);
      if (since < REPEAT_MS) return;
      heardAt.set(voice, now);
      if (voice === VOICES.gold) amount = goldRun = since < GOLD_RUN_MS ? goldRun + 1 : 0;
      const felt = distance < FELT_TILES && forceOf(voice, amount) > FELT_FORCE;
      if (vibrates && felt && voice.vibration) navigator.vibrate?.(voice.vibration);
      if (!synth || muted || context?.state !== 'running') return;
      synth.place(event.pan * 0.6);
      playVoice(synth, voice, amount, 1 / (1 + (distance / HALF_HEARD_TILES) ** 2));
    },

    tap: () => playInMenu(TAP, 0),

    /** @param {number} number shown by the count-in, or 0 as play begins */
    count: (number) => playInMenu(COUNT, number),
  };
}
