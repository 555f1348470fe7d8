// The choice among three charms.
import { COMMAND_UPGRADE } from '#c';
import { $ } from '../../dom.js';
import { engine, status } from '../../engine/engine.js';
import { t } from '../../text/text.js';
import { command } from '../flow.js';
import { setScreen } from '../screens.js';
import { charmCard } from './cards.js';

export function showOffer() {
  const { price, offers, choices, banked, affordable } = status;
  const wardrobe = /** @type {import('#c').Wardrobe} */ (engine.wardrobe());
  const cards = choices.slice(0, offers).map((charm, choice) =>
    charmCard(charm, wardrobe.charms[charm].owned + 1, wardrobe, {
      disabled: !affordable,
      onclick: () => command(COMMAND_UPGRADE, choice),
    }),
  );
  $('#offer .cards').replaceChildren(...cards);
  const cost = t(affordable ? 'offer.price' : 'offer.short', {
    price,
    banked,
    short: price - banked,
  });
  const full = wardrobe.slotsUsed === wardrobe.slots ? t('offer.slotsFull') : '';
  $('#offer p').textContent = `${price ? cost : t('offer.free')} ${full}`.trim();
  setScreen('offer');
}
