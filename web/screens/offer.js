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

/** @param {boolean} [unasked] whether the game offers it, which it does only if it can be had */
export function showOffer(unasked) {
  if (!status.offers || !status.inLabyrinth || status.driver !== DRIVER_PLAYER) return;
  const { price, offers, choices, banked } = status;
  const short = price - banked;
  if (unasked && short > 0) return;
  engine.pause();

  const cards = choices.slice(0, offers).map((perk, choice) => {
    const { name, effect } = perkWords(perk);
    const words = element('span', {}, element('b', {}, name), element('small', {}, effect));
    const onclick = () => command(COMMAND_UPGRADE, choice);
    return element(
      'button',
      { disabled: short > 0, onclick },
      icon(PERK_ICONS[PerkNames[perk]]),
      words,
    );
  });
  $('#perks').replaceChildren(...cards);
  const cost = t(short > 0 ? 'offer.short' : 'offer.price', { price, banked, short });
  $('#offer p').textContent = price ? cost : t('offer.free');
  setScreen('offer');
}

addActions({ offer: showOffer });
