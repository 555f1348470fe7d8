// The menus that follow a cleared gate: the offer of an upgrade, or the ending.
import { DRIVER_PLAYER, PHASE_PLAYING } from '#c';
import { $, figureRows } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { run } from './flow.js';
import { showOffer } from './offer.js';
import { labyrinthFigures } from './records.js';
import { currentScreen, setScreen } from './screens.js';
import { changeSetting, settings } from './settings.js';

const CELEBRATION_MS = 1500; // From a cleared gate to the menu that follows it.

// Unless the player has gone elsewhere meanwhile: the offer's button waits for them, and the ending
// comes at their next resume, even in another visit.
/** @param {boolean} offering */
function celebrate(offering) {
  if (currentScreen() || status.driver !== DRIVER_PLAYER || status.phase !== PHASE_PLAYING) return;
  const news = run.saved && status.ended !== settings.sawEnding;
  if (news) changeSetting('sawEnding', status.ended);
  if (news && status.ended) {
    engine.pause();
    $('#ending dl').replaceChildren(...figureRows(labyrinthFigures()));
    setScreen('ending');
  } else if (offering && status.affordable) {
    showOffer();
  }
}

export const celebrateSoon = () => setTimeout(celebrate, CELEBRATION_MS, true);

export const setUpCelebration = () => watch(['phase'], () => celebrate(false));
