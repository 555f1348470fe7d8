// The choice among three upgrades.
import { $, element, icon } from '../dom.js';
import { PLAYER, status, UPGRADE, wasm } from '../engine/engine.js';
import { command } from './flow.js';
import { inLabyrinth } from '../hud/hud.js';
import { addActions, setScreen } from './screens.js';
import { PERKS } from '../text/words.js';

/** @param {boolean} [unasked] whether the game offers it, which it does only if it can be had */
export function showOffer(unasked) {
  if (!status.offers || !inLabyrinth() || status.driver !== PLAYER) return;
  const { price, offers, choice1, choice2, choice3 } = status;
  const short = price - status.banked;
  if (unasked && short > 0) return;
  wasm._plumb_pause();

  const cards = [choice1, choice2, choice3].slice(0, offers).map((perk, choice) => {
    const [name, picture, effect] = PERKS[perk];
    const words = element('span', {}, element('b', {}, name), element('small', {}, effect));
    const onclick = () => command(UPGRADE, choice);
    return element('button', { disabled: short > 0, onclick }, icon(picture), words);
  });
  $('#perks').replaceChildren(...cards);
  const cost =
    short > 0
      ? `It costs ${price} gold. Bank ${short} more: it will wait.`
      : `It costs ${price} of your ${status.banked} banked gold.`;
  $('#offer p').textContent = price ? cost : 'This one is free.';
  setScreen('offer');
}

addActions({ offer: showOffer });
