// What the things that the C numbers are called.
import { MedalNames, PerkNames } from '#c';
import { optionalText, t } from './text.js';

/** @param {string} world its name in the C table of worlds */
export const worldTitle = (world) => optionalText(`worlds.${world}.title`);

/** @param {{world: string, seed: string}} course */
export const courseName = ({ world, seed }) =>
  t('worlds.course', { world: worldTitle(world), seed });

/** @param {number} ring from 1 */
export const ringName = (ring) =>
  optionalText(`worlds.ring.${ring}`) || t('worlds.outerRing', { ring });

/** @param {number} medal */
export const medalName = (medal) => optionalText(`worlds.medal.${MedalNames[medal]}`);

/** @param {number} perk */
export const perkWords = (perk) => ({
  name: t(`perks.${PerkNames[perk]}.name`),
  effect: t(`perks.${PerkNames[perk]}.effect`),
});
