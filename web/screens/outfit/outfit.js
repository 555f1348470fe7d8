// The screen of all that is owned: charms, balls and their finery, and feats. At a lantern it is a
// shop too. With the offer, it is the script of a pack.
import {
  BallKindNames,
  COMMAND_BUY,
  COMMAND_OUTFIT,
  FeatNames,
  HandicapNames,
  OUTFIT_BALL,
  OUTFIT_CHARM,
  OUTFIT_HANDICAP,
  OUTFIT_POLISH,
  OUTFIT_TRAIL,
  PolishNames,
  TrailNames,
  WARE_LANTERN,
  WARE_OFFER,
  WARE_POLISH,
  WARE_SLOT,
  WARE_TRAIL,
} from '#c';
import { $, $$, element, icon } from '../../dom.js';
import { engine, status } from '../../engine/engine.js';
import { ringName } from '../../text/names.js';
import { numberText, optionalText, t } from '../../text/text.js';
import { command } from '../flow.js';
import { pushScreen } from '../screens.js';
import { card, charmCard } from './cards.js';
import { showOffer } from './offer.js';

export { showOffer };

/** @typedef {import('#c').Wardrobe} Wardrobe */

/** @type {(kind: number, x: number, y?: number) => () => void} */
const sends =
  (kind, x, y = 0) =>
  () => {
    engine.commandNow(kind, x, y);
    show();
  };

/** @type {(mask: number, bit: number) => boolean} */
const has = (mask, bit) => Boolean((mask >> bit) & 1);

/** @param {string} key */
const wordsOf = (key) => ({
  name: optionalText(`${key}.name`),
  effect: optionalText(`${key}.effect`),
});

/** @type {(text: string) => Element} */
const heading = (text) => element('h3', {}, text);

/** @type {(price: number) => Element} */
const priceTag = (price) =>
  element('span', { className: 'price' }, icon('coin'), numberText(price));

/** @type {(key: string, picture: string, price: number, sold: unknown, onclick: () => void) => Element[]} */
function ware(key, picture, price, sold, onclick) {
  const button = card(icon(picture), wordsOf(key), {
    disabled: !sold || price > status.banked,
    onclick,
  });
  button.append(priceTag(price));
  return price ? [button] : [];
}

function buyOffer() {
  engine.commandNow(COMMAND_BUY, WARE_OFFER, 0);
  showOffer();
}

/** @param {Wardrobe} wardrobe */
function charmsPage(wardrobe) {
  const { slots, slotsUsed: used, charms } = wardrobe;
  const here = status.canTravel;
  const cards = charms.flatMap(({ owned, worn }, charm) => {
    if (!owned) return [];
    const button = charmCard(charm, owned, wardrobe, {
      disabled: !here || (!worn && used >= slots),
      onclick: sends(COMMAND_OUTFIT, OUTFIT_CHARM, charm),
    });
    button.setAttribute('aria-pressed', `${worn > 0}`);
    return [button];
  });
  const plant = () => command(COMMAND_BUY, WARE_LANTERN);
  return [
    heading(t('outfit.slots', { used, slots })),
    ...(cards.length ? cards : [element('p', {}, t('outfit.noCharms'))]),
    heading(t('outfit.shop')),
    ...ware('outfit.offer', 'star', wardrobe.offerPrice, here, buyOffer),
    ...ware('outfit.slot', 'plus', wardrobe.slotPrice, here, sends(COMMAND_BUY, WARE_SLOT)),
    ...ware('outfit.lantern', 'lantern', wardrobe.lanternPrice, wardrobe.canPlant, plant),
  ];
}

/** @type {(wardrobe: Wardrobe, part: number, choice: number, picture: Node, words: Parameters<typeof card>[1]) => HTMLButtonElement} */
function choiceCard({ choices, chosen }, part, choice, picture, words) {
  const button = card(picture, words, {
    disabled: !status.canTravel || !has(choices[part], choice),
    onclick: sends(COMMAND_OUTFIT, part, choice),
  });
  button.setAttribute('aria-pressed', `${has(chosen[part], choice)}`);
  return button;
}

/** @type {(classes: string) => Element} */
const swatch = (classes) => element('i', { className: `swatch ${classes}` });

/** @type {(wardrobe: Wardrobe, part: number, kind: number, group: string, names: readonly string[], prices: number[]) => Element} */
function finery(wardrobe, part, kind, group, names, prices) {
  const cards = names.map((name, item) => {
    const words = { name: optionalText(`outfit.${group}.${name}`) };
    const button = choiceCard(wardrobe, part, item, swatch(`${group} ${name}`), words);
    if (!prices[item]) return button;
    button.disabled = !status.canTravel || prices[item] > status.banked;
    button.onclick = sends(COMMAND_BUY, kind, item);
    button.append(priceTag(prices[item]));
    return button;
  });
  return element('div', { className: 'finery' }, ...cards);
}

/** @param {Wardrobe} wardrobe */
function ballPage(wardrobe) {
  const balls = BallKindNames.map((name, ball) => {
    const locked = !has(wardrobe.choices[OUTFIT_BALL], ball);
    const notes = locked ? [t('outfit.wonFrom', { ring: ringName(wardrobe.ballRings[ball]) })] : [];
    const words = { ...wordsOf(`outfit.balls.${name}`), notes };
    return choiceCard(wardrobe, OUTFIT_BALL, ball, swatch(name), words);
  });
  const handicaps = HandicapNames.map((name, handicap) =>
    choiceCard(
      wardrobe,
      OUTFIT_HANDICAP,
      handicap,
      icon('rise'),
      wordsOf(`outfit.handicaps.${name}`),
    ),
  );
  return [
    ...balls,
    ...(status.ended ? [heading(t('outfit.handicapsHeading')), ...handicaps] : []),
    heading(t('outfit.polishesHeading')),
    finery(wardrobe, OUTFIT_POLISH, WARE_POLISH, 'polishes', PolishNames, wardrobe.polishPrices),
    heading(t('outfit.trailsHeading')),
    finery(wardrobe, OUTFIT_TRAIL, WARE_TRAIL, 'trails', TrailNames, wardrobe.trailPrices),
  ];
}

/** @param {Wardrobe} wardrobe */
function featsPage({ feats }) {
  const rows = FeatNames.map((name, feat) => {
    const { name: title, effect } = wordsOf(`feats.${name}`);
    const mark = element(
      'span',
      { title: t(feats[feat] ? 'outfit.done' : 'outfit.notDone') },
      icon('medal'),
    );
    mark.setAttribute('role', 'img');
    const words = element('span', {}, element('b', {}, title), element('small', {}, effect));
    return element('li', { className: feats[feat] ? 'done' : '' }, mark, words);
  });
  const done = feats.filter(Boolean).length;
  return [
    heading(t('outfit.featsDone', { done, total: feats.length })),
    element('ul', { className: 'feats', tabIndex: 0 }, ...rows),
  ];
}

/** @type {Record<string, (wardrobe: Wardrobe) => Element[]>} */
const PAGES = { charms: charmsPage, ball: ballPage, feats: featsPage };

function show() {
  const page = /** @type {HTMLInputElement} */ ($('#outfit :checked')).value;
  const buttons = () => $$('#outfit .cards button');
  const focused = buttons().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const wardrobe = /** @type {Wardrobe} */ (engine.wardrobe());
  $('#outfit .cards').replaceChildren(...PAGES[page](wardrobe));
  const where = t(status.canTravel ? 'outfit.atLantern' : 'outfit.away', { count: status.banked });
  $('#outfit p').textContent = page === 'feats' ? '' : where;
  buttons()[focused]?.focus({ preventScroll: true });
}

$('#outfit .choice').onchange = () => {
  show();
  $('#outfit .cards').scrollTop = 0;
};

export function openOutfit() {
  show();
  pushScreen('outfit');
}
