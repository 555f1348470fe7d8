// How the page treats each row of the table in src/worlds/worlds.c. Its words are in worlds.json.
import { status, worldNames } from './engine.js';

/**
 * @typedef {object} Traits
 * @property {boolean} [quick] whether the quick run's menu offers it
 * @property {boolean} [timed] whether it is played against the clock
 * @property {boolean} [race] whether its start is worth a count
 * @property {boolean} [dated] whether its seed is a date
 * @property {boolean} [ballHigh] whether the ball rides where a toast would otherwise show
 * @property {boolean} [bottomless] whether it cannot be won, and its score is the depth reached
 * @property {string} [like] the world whose music, button and lessons it shares
 * @property {string} [doneIcon] shows what its tally counts as done, in place of words
 */

/** @type {Record<string, Traits>} */
export const WORLDS = {
  labyrinth: { quick: true },
  well: { quick: true, timed: true, ballHigh: true },
  vault: { quick: true, timed: true, race: true },
  cavern: { quick: true, timed: true, doneIcon: 'key' },
  endless: { quick: true, timed: true, ballHigh: true, bottomless: true, like: 'well' },
  dash: { timed: true, race: true },
  daily: { timed: true, race: true, dated: true },
  guardian: { timed: true },
  level: { doneIcon: 'key' },
};

// The name of the world that is on screen, which may lie within the run's.
export const sceneName = () => worldNames[status.scene];

export const runWorld = () => WORLDS[worldNames[status.world]];
export const sceneWorld = () => WORLDS[sceneName()];
export const sceneKind = () => sceneWorld()?.like ?? sceneName();
