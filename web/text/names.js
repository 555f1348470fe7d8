// What the things that the C numbers are called.
import {
  CharmNames,
  EDITION,
  GATES_PER_SEAL,
  MedalNames,
  QuestNames,
  GearNames,
  ZoneNames,
} from '#c';
import { status } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { LANGUAGE, optionalText, t } from './text.js';

/** @param {string} world its name in the C table of worlds */
export const worldTitle = (world) => optionalText(`worlds.${world}.title`);

/** @param {string} date as YYYY-MM-DD. Any other text is left as it is. */
export const dateName = (date) =>
  /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date)
    ? new Date(date).toLocaleDateString(LANGUAGE, { dateStyle: 'long', timeZone: 'UTC' })
    : date;

/** @param {number} edition The newest goes without saying. */
export const editionName = (edition) =>
  edition === EDITION ? '' : t('worlds.edition', { edition });

/** @param {number} ring from 1 */
export const guardianName = (ring) => optionalText(`guardians.${ring}.name`);

/** @param {import('../screens/flow.js').Course} course */
export function courseName({ world, seed, difficulty, edition, ring }) {
  if (ring) return guardianName(ring);
  if (world === 'level') return seed;
  const dated = WORLDS[world]?.dated;
  const parts = [
    worldTitle(world),
    dated ? dateName(seed) : seed,
    (difficulty || !dated) && optionalText(`worlds.difficulty.${difficulty}`),
    editionName(edition),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {number} ring from 1 */
export const ringName = (ring) =>
  optionalText(`worlds.ring.${ring}`) || t('worlds.outerRing', { ring });

/** @param {number} medal */
export const medalName = (medal) => optionalText(`worlds.medal.${MedalNames[medal]}`);

/** @param {number} charm */
export const charmWords = (charm) => ({
  name: t(`charms.${CharmNames[charm]}.name`),
  effect: t(`charms.${CharmNames[charm]}.effect`),
});

/** @param {number} ware */
export const wareWords = (ware) => ({
  name: optionalText(`well.wares.${GearNames[ware]}.name`),
  effect: optionalText(`well.wares.${GearNames[ware]}.effect`),
});

/** @param {number} zone */
export const zoneWords = (zone) => ({
  name: t(`well.zones.${ZoneNames[zone]}.name`),
  effect: t(`well.zones.${ZoneNames[zone]}.effect`),
});

// The next step in the Labyrinth.
export function questText() {
  const name = QuestNames[status.quest];
  const ring = status.questRing;
  if (name === 'gate' && !ring) return t('pause.quest.free');
  const values = { ring: ringName(ring), count: status.ringGates[ring - 1], total: GATES_PER_SEAL };
  return t(`pause.quest.${name}`, values);
}

/** @type {(number: number, english: {name: string, hint: string}) => {name: string, hint: string}} */
export const trialWords = (number, { name, hint }) => ({
  name: optionalText(`trial.${number}.name`) || name,
  hint: optionalText(`trial.${number}.hint`) || hint,
});
