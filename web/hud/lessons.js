// What the game teaches, most urgent first. Each lesson's words are in text/en/hints.json.
import { status } from '../engine/engine.js';
import { sceneName } from '../engine/worlds.js';

/**
 * A lesson begins and ends on signals. One is the name of an event ("gold"), of a cue ("plate.on")
 * or of its subject ("plate"); or it is "play", "rolled", "braked" or "map".
 * @typedef {object} Lesson
 * @property {number} bit under which the save notes it as learnt: never change or reuse one
 * @property {string} after the signal that begins it
 * @property {string[]} [until] any of which ends it. With none it ends once it has been read
 * @property {() => unknown} [where] whether it applies just now. If not, it waits
 */

const inLabyrinth = () => status.inLabyrinth;
const inWell = () => sceneName() === 'well';

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  'world.well': { bit: 7, after: 'play', until: ['shot'], where: inWell },
  stomp: { bit: 6, after: 'shot', until: ['stomp', 'kill'], where: inWell },
  brake: { bit: 0, after: 'newRoom', until: ['braked'], where: inLabyrinth },
  worth: { bit: 4, after: 'newRoom', where: () => inLabyrinth() && status.worth > 1 },
  travel: { bit: 5, after: 'lantern', until: ['map'], where: () => status.canTravel },
  heal: { bit: 3, after: 'hurt', until: ['heal', 'death'], where: inLabyrinth },
  bank: { bit: 1, after: 'gold', until: ['bank'], where: () => inLabyrinth() && status.gold },
  gate: { bit: 2, after: 'newRoom', until: ['gateEnter', 'gateClear'], where: inLabyrinth },
};
