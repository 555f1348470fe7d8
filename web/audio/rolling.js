// The sound of the ball on its floor: endless noise, coloured by the floor and by its speed.

/**
 * Each pair is at rest and at top speed.
 * @typedef {object} Texture
 * @property {number[]} pitch in hertz
 * @property {number} ring how narrowly it sounds about that pitch, as a filter's Q
 * @property {number} level at top speed
 * @property {number[]} [flutter] a pair of rates in hertz, and its depth from 0 to 1
 */

const TOP_SPEED = 17; // Tiles a second.
const SKID_LEVEL = 0.05;
const NO_FLUTTER = [1, 1, 0];

/** @type {Texture} */
const STONE = { pitch: [190, 620], ring: 1.6, level: 0.3 };

/**
 * Returns the function that sets how the ball is rolling.
 * @param {AudioBufferSourceNode} grain
 * @param {AudioNode} output
 */
export function createRolling(grain, output) {
  const { context } = output;
  const rumble = new BiquadFilterNode(context, { type: 'bandpass' });
  const scrape = new BiquadFilterNode(context, { type: 'bandpass', frequency: 2800, Q: 3 });
  const wobble = new OscillatorNode(context);
  const [rolling, skidding, depth] = [0, 0, 0].map((gain) => new GainNode(context, { gain }));
  const fluttering = new GainNode(context);
  for (const param of [rumble.frequency, rumble.Q, wobble.frequency])
    param.automationRate = 'k-rate';
  grain.connect(rumble).connect(fluttering).connect(rolling).connect(output);
  grain.connect(scrape).connect(skidding).connect(output);
  wobble.connect(depth).connect(fluttering.gain);
  grain.start();
  wobble.start();

  /** What each was last sent to. @type {Map<AudioParam, number>} */
  const targets = new Map();

  /** @type {(param: AudioParam, value: number) => void} */
  function ease(param, value) {
    if (targets.get(param) !== value) param.setTargetAtTime(value, context.currentTime, 0.04);
    targets.set(param, value);
  }

  /** @type {(speed: number, skids: boolean, texture?: Texture) => void} */
  return (speed, skids, { pitch, ring, level, flutter = NO_FLUTTER } = STONE) => {
    const share = Math.min(speed / TOP_SPEED, 1);
    ease(rolling.gain, level * share ** 0.8);
    ease(skidding.gain, skids ? SKID_LEVEL * share ** 0.3 : 0);
    ease(grain.playbackRate, 0.4 + 1.2 * share);
    ease(rumble.frequency, pitch[0] + (pitch[1] - pitch[0]) * share);
    ease(rumble.Q, ring);
    ease(wobble.frequency, flutter[0] + (flutter[1] - flutter[0]) * share);
    ease(depth.gain, flutter[2]);
  };
}
