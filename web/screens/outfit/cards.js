// The cards of which the offer and the outfit are made.
import { CharmNames, PairNames } from '#c';
import { element } from '../../dom.js';
import { charmWords } from '../../text/names.js';
import { optionalText, t } from '../../text/text.js';
import { charmPicture } from './pictures.js';

/**
 * @param {Node} picture
 * @param {{name: string, effect?: string, notes?: string[]}} words
 * @param {object} properties of its button
 */
export function card(picture, { name, effect = '', notes = [] }, properties) {
  const lines = notes.filter(Boolean).map((note) => element('em', {}, note));
  const words = element('span', {}, element('b', {}, name), element('small', {}, effect), ...lines);
  return element('button', { className: 'card', ...properties }, picture, words);
}

/**
 * What it would do together with each charm that is owned.
 * @type {(charm: number, wardrobe: import('#c').Wardrobe) => string[]}
 */
const pairNotes = (charm, { pairs, charms }) =>
  pairs.flatMap(({ first, second }, pair) => {
    const other = charm === first ? second : charm === second ? first : -1;
    if (!charms[other]?.owned) return [];
    const effect = optionalText(`charms.pairs.${PairNames[pair]}`);
    return [t('outfit.pair', { other: charmWords(other).name, effect })];
  });

/**
 * @param {number} charm
 * @param {number} level
 * @param {import('#c').Wardrobe} wardrobe
 * @param {object} properties of its button
 */
export function charmCard(charm, level, wardrobe, properties) {
  const { name, effect } = charmWords(charm);
  const title = level > 1 ? t('outfit.level', { name, level }) : name;
  const notes = pairNotes(charm, wardrobe);
  return card(charmPicture(CharmNames[charm]), { name: title, effect, notes }, properties);
}
