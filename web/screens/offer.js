// The choice among three upgrades.
import { COMMAND_UPGRADE, DRIVER_PLAYER, PerkNames } from '#c';
import { $, element, icon } from '../dom.js';
import { engine, status } from '../engine/engine.js';
import { perkWords } from '../text/names.js';
import { t } from '../text/text.js';
import { command } from './flow.js';
import { addActions, setScreen } from './screens.js';

/** @type {Record<(typeof PerkNames)[number], string>} */
const PERK_ICONS = {
  heart: 'heart',
  brake: 'brake',
  magnet: 'magnet',
  shield: 'shield',
  shots: 'shot',
  ram: 'bolt',
  purse: 'purse',
  greed: 'rise',
  jackpot: 'star',
  mend: 'plus',
  lamp: 'sun',
  sling: 'share',
};

export function showOffer() {
  if (!status.offers || !status.inLabyrinth || status.driver !== DRIVER_PLAYER) return;
  const { price, offers, choices, banked, affordable } = status;
  engine.pause();

  const cards = choices.slice(0, offers).map((perk, choice) => {
    const { name, effect } = perkWords(perk);
    const words = element('span', {}, element('b', {}, name), element('small', {}, effect));
    const onclick = () => command(COMMAND_UPGRADE, choice);
    return element(
      'button',
      { disabled: !affordable, onclick },
      icon(PERK_ICONS[PerkNames[perk]]),
      words,
    );
  });
  $('#perks').replaceChildren(...cards);
  const cost = t(affordable ? 'offer.price' : 'offer.short', {
    price,
    banked,
    short: price - banked,
  });
  $('#offer p').textContent = price ? cost : t('offer.free');
  setScreen('offer');
}

addActions({ offer: showOffer });
