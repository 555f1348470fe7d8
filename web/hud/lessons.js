// What the game teaches, most urgent first. Each lesson is under the key of its words.
import { KIT } from '../kit/kit.js';

/**
 * A lesson begins and ends on signals. One is the name of an event ("gold") or of a cue
 * ("plate.on"), or it is "play", "skid" or "map".
 * @typedef {object} Lesson
 * @property {number} bit under which the save notes it as learnt: never change or reuse one
 * @property {string} [after] the signal that begins it
 * @property {string} [near] in place of that, the floor or thing beside which it is given
 * @property {string[]} [until] any of which ends it. With none it ends once it has been read
 * @property {(status: Status, scene: string) => unknown} [where] whether it applies just now. If not, it waits
 */

/** The settings that hold those bits, 32 in each. */
export const LESSON_WORDS = /** @type {const} */ (['taught', 'taughtMore']);

/** @typedef {typeof import('../engine/engine.js').status} Status */

/** @param {Status} status */
const inLabyrinth = (status) => status.inLabyrinth;

/** @type {Lesson['where']} */
const inWell = (_, scene) => scene === 'well';

const KIT_LESSONS = Object.entries(KIT).flatMap(([near, { help }]) =>
  help ? [[`kit.${near}`, { ...help, near }]] : [],
);

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  'hints.world.well': { bit: 7, after: 'play', until: ['shot'], where: inWell },
  'hints.stomp': { bit: 6, after: 'shot', until: ['stomp', 'kill'], where: inWell },
  'hints.bars': { bit: 63, after: 'hurt', where: (_, scene) => scene === 'vault' },
  'hints.hoard': { bit: 59, after: 'gold', where: (_, scene) => scene === 'cavern' },
  'hints.draught': { bit: 62, after: 'draught.on' },
  ...Object.fromEntries(KIT_LESSONS),
  'hints.brake': { bit: 0, after: 'newRoom', until: ['skid', 'anchor.on'], where: inLabyrinth },
  'hints.worth': {
    bit: 4,
    after: 'newRoom',
    where: (status) => status.inLabyrinth && status.worth > 1,
  },
  'hints.travel': { bit: 5, after: 'lantern', until: ['map'], where: (status) => status.canTravel },
  'hints.heal': { bit: 3, after: 'hurt', until: ['heal', 'death'], where: inLabyrinth },
  'hints.bank': {
    bit: 1,
    after: 'gold',
    until: ['bank'],
    where: (status) => status.inLabyrinth && status.gold,
  },
  'hints.gate': { bit: 2, after: 'newRoom', until: ['gateEnter', 'gateClear'], where: inLabyrinth },
};
