// The instruments of the effects, the rolling ball, and the room that they and the music sound in.
// Pitches are in hertz, times in seconds, and levels are shares of full scale.
import { createRolling } from './rolling.js';
import { SCENES } from './scenes.js';

const LIMIT_DB = -10;
const [SOFT_KNEE, HEADROOM] = [0.8, 0.17];
const MASTER_LEVEL = 0.8;
const ROOM_SECONDS = 1.15; // Until it has faded by 55 dB.
const EARS_APART_SECONDS = 0.017;
const ROOM_LEVEL = 1.55;
const SAMPLES_PER_LEVEL = 64; // Of noise, whose level changes slowly.
const PANS = [-1, -0.5, 0, 0.5, 1];

/** @type {OscillatorOptions} */
const REED = { type: 'triangle' };
/** @type {BiquadFilterOptions} */
const HISS = { type: 'bandpass', Q: 1.5 };

// The partials of struck brass, each as a multiple of the pitch and a share of level and length.
const BRASS = [
  { multiple: 1, share: 1 },
  { multiple: 2.005, share: 0.3 },
  { multiple: 3.98, share: 0.14 },
];

/** @typedef {ReturnType<typeof createSynth>} Synth */

/** @param {BaseAudioContext} context */
export function createSynth(context) {
  /** @param {number} gain */
  const amplifier = (gain) => new GainNode(context, { gain });

  /** @type {(param: AudioParam, value: number, seconds: number) => unknown} */
  const ease = (param, value, seconds) =>
    param.setTargetAtTime(value, context.currentTime, seconds);

  // A pitch that slides costs a sine or a power for every sample, unless it is moved by the block.
  /** @param {AudioParam} param */
  const coarsen = (param) => (param.automationRate = 'k-rate');

  /**
   * Noise with its harsh top taken off.
   * @param {number} channels
   * @param {number} seconds
   * @param {(share: number) => number} shape the level at each share of the way through
   */
  function noise(channels, seconds, shape) {
    const length = Math.floor(seconds * context.sampleRate);
    const buffer = context.createBuffer(channels, length, context.sampleRate);
    for (let side = 0; side < channels; side++) {
      const samples = buffer.getChannelData(side);
      for (let i = 0, smooth = 0, level = 0; i < length; i++) {
        if (i % SAMPLES_PER_LEVEL === 0) level = shape(i / length);
        smooth += (Math.random() * 2 - 1 - smooth) * 0.3;
        samples[i] = smooth * level;
      }
    }
    return buffer;
  }

  const mix = amplifier(1);
  const [effects, music] = [1, 1].map(amplifier);
  effects.connect(mix);
  music.connect(mix);
  const limiter = new DynamicsCompressorNode(context, { threshold: LIMIT_DB, knee: 4, ratio: 20 });
  // A compressor lets the first instant of a crash through, so what is left over is rounded off.
  const curve = Float32Array.from({ length: 257 }, (_, i) => {
    const level = Math.abs(i / 128 - 1);
    const over = Math.max(level - SOFT_KNEE, 0);
    return Math.sign(i - 128) * (level - over + HEADROOM * Math.tanh(over / HEADROOM));
  });
  const clipper = new WaveShaperNode(context, { curve });
  mix
    .connect(limiter)
    .connect(amplifier(MASTER_LEVEL))
    .connect(clipper)
    .connect(context.destination);

  // The room is most of the sound's work, so there is one for both ears, heard later by the right.
  const echo = new GainNode(context, { gain: 0, channelCount: 1, channelCountMode: 'explicit' });
  const buffer = noise(1, ROOM_SECONDS, (t) => (1 - t * 0.72) ** 5);
  const room = mix.connect(echo).connect(new ConvolverNode(context, { buffer }));
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  room.connect(ears).connect(limiter);
  room.connect(new DelayNode(context, { delayTime: EARS_APART_SECONDS })).connect(ears, 0, 1);

  // The grain swells as a ball does with each turn, so playing it faster sounds like more speed.
  const grain = noise(
    2,
    2,
    (t) => 2 + 0.4 * Math.sin(t * 20 * Math.PI) * Math.sin(t * 6 * Math.PI),
  );
  const endlessGrain = { buffer: grain, loop: true };

  let scene = SCENES.ring1;
  const pans = PANS.map((pan) => new StereoPannerNode(context, { pan }));
  for (const each of pans) each.connect(effects);
  let pan = pans[2];

  /** @param {number} degree of the scale, from the keynote */
  function pitch(degree) {
    const octave = Math.floor(degree / 5);
    return scene.keynote * 2 ** (octave + scene.scale[degree - octave * 5] / 12);
  }

  /**
   * Plays `source`, heard through `last`, while the frequency of `last` slides.
   * @type {(source: AudioScheduledSourceNode, last: OscillatorNode | BiquadFilterNode,
   *   ...stroke: number[]) => void}
   */
  const strike = (source, last, from, to, length, level, delay = 0, attack = 0.002) => {
    const start = context.currentTime + delay;
    const end = start + attack + length;
    const envelope = context.createGain();
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .exponentialRampToValueAtTime(level / 500, end);
    last.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    last.connect(envelope).connect(pan);
    source.start(start);
    source.stop(end);
  };

  const synth = {
    pitch,
    music,

    /** @param {number} side of what follows: -1 is left, 1 right */
    place(side) {
      pan = pans[Math.round(((side + 1) * (PANS.length - 1)) / 2)];
    },

    /** @param {number[]} stroke from, to, length, level, delay and attack */
    tone(...stroke) {
      const source = new OscillatorNode(context);
      strike(source, source, ...stroke);
    },

    /** @param {number[]} stroke */
    reed(...stroke) {
      const source = new OscillatorNode(context, REED);
      strike(source, source, ...stroke);
    },

    /** @param {number[]} stroke */
    hiss(...stroke) {
      const source = new AudioBufferSourceNode(context, endlessGrain);
      const band = new BiquadFilterNode(context, HISS);
      coarsen(band.frequency);
      source.connect(band);
      strike(source, band, ...stroke);
    },

    /** Bells on these degrees of the scale, `gap` apart. @param {number[]} degrees */
    bells(degrees, gap = 0, length = 1, level = 0.14, delay = 0) {
      degrees.forEach((degree, i) => {
        const note = pitch(degree);
        BRASS.forEach(({ multiple, share }) => {
          const hertz = note * multiple;
          if (hertz < context.sampleRate / 4)
            synth.tone(hertz, hertz, length * share ** 0.5, level * share, delay + i * gap);
        });
      });
    },

    roll: createRolling(new AudioBufferSourceNode(context, endlessGrain), effects),

    /** @param {{effects: number, music: number}} volumes 1 is the usual */
    setVolumes(volumes) {
      ease(effects.gain, volumes.effects, 0.03);
      ease(music.gain, volumes.music, 0.03);
    },

    /** @param {string} name a key of SCENES */
    setScene(name) {
      scene = SCENES[name];
      ease(echo.gain, ROOM_LEVEL * scene.echo, 0.3);
    },
  };
  return synth;
}
