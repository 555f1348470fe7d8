// What the page calls things. A world is a row here, beside its row in src/worlds/worlds.c.
import { status, TICKS_PER_SECOND, worldNames } from '../engine/engine.js';

/**
 * @typedef {object} World
 * @property {string} title
 * @property {string} about a few words for the quick run's menu
 * @property {string} [hint] shown on arriving; {button} stands for the player's button
 * @property {string} [button] what the button does, if it does not brake
 * @property {string} [unit] what its tally counts as done
 * @property {boolean} [timed] whether it is played against the clock
 * @property {boolean} [race] whether its start is worth a count
 * @property {boolean} [ballHigh] whether the ball rides where a toast would otherwise show
 * @property {string} [won] the heading of its result
 */

/** @type {Record<string, World>} */
export const WORLDS = {
  labyrinth: { title: 'Labyrinth', about: 'Endless rooms, and gold' },
  well: {
    title: 'The Well',
    about: 'Fall, fire and stomp',
    hint: '{button} to jump, again to fire',
    button: 'Fire',
    ballHigh: true,
    unit: 'Shaft',
    timed: true,
    won: 'Well sounded',
  },
  vault: {
    title: 'The Vault',
    about: 'One lap, against time',
    hint: 'One lap, clockwise. Gold buys time',
    unit: 'Room',
    timed: true,
    race: true,
    won: 'Vault cracked',
  },
  cavern: {
    title: 'The Caverns',
    about: 'A key in the dark',
    hint: 'Find the key, then the way out',
    unit: 'Key',
    timed: true,
    won: 'Daylight',
  },
  dash: {
    title: 'The Dash',
    about: '',
    hint: 'Follow the arrow to the exit',
    timed: true,
    race: true,
    won: 'Dashed',
  },
  daily: { title: 'The Daily', about: '', unit: 'Leg', timed: true, race: true, won: 'Daily done' },
};

// The world of the whole run, and the one that is on screen within it.
export const runWorld = () => WORLDS[worldNames[status.world]];
export const sceneWorld = () => WORLDS[worldNames[status.scene]];

const RINGS = ['Slate Court', 'Verdigris Walk', 'Amber Works', 'Frost Gallery', 'Obsidian Crown'];

/** @param {number} ring from 1 */
export const ringName = (ring) => RINGS[ring - 1] ?? `Ring ${ring}`;

export const DAILY_LEGS = ['Labyrinth', 'Vault', 'Cavern', 'Well'];

export const MEDALS = ['', 'Bronze', 'Silver', 'Gold'];

// In the order of sim/perks.h: name, icon and effect.
export const PERKS = [
  ['Stout heart', 'heart', 'One more heart'],
  ['Iron brake', 'brake', 'Bites harder, lasts longer'],
  ['Lodestone', 'magnet', 'Takes gold from farther off'],
  ['Shield', 'shield', 'Turns one blow. Lanterns restore it'],
  ['Bandolier', 'shot', 'Two more shots in the Well'],
  ['Ram', 'bolt', 'At speed, spikes do no harm'],
  ['Deep purse', 'purse', 'A fall banks half your gold'],
  ['Greed', 'rise', 'Gold’s worth climbs twice as fast'],
  ['Jackpot', 'star', 'Bumpers pay gold'],
  ['Gilding', 'plus', 'A run of gold restores a heart'],
  ['Lamp', 'sun', 'See farther in the Caverns'],
  ['Sling', 'share', 'Let go of the brake to fling the ball'],
];

// By control: tilt, touch, keys, gamepad.
export const HOW_TO_STEER = [
  'Tilt to roll',
  'Drag anywhere to roll',
  'Arrow keys to roll',
  'Left stick to roll',
];
export const HOW_TO_PRESS = ['Touch', 'Press the button', 'Press Space', 'Press A'];

/**
 * As 1:05, or exactly, as 1:05.25.
 * @param {number} ticks
 * @param {boolean} [exactly]
 */
export function clockText(ticks, exactly) {
  const hundredths = Math.floor((Math.abs(ticks) * 100) / TICKS_PER_SECOND);
  /** @param {number} value */
  const two = (value) => String(Math.floor(value)).padStart(2, '0');
  const whole = `${ticks < 0 ? '−' : ''}${Math.floor(hundredths / 6000)}:${two((hundredths / 100) % 60)}`;
  return exactly ? `${whole}.${two(hundredths % 100)}` : whole;
}
