// The menus that follow a win behind a gate, and the ways to the outfit.
import { DRIVER_PLAYER, PHASE_PLAYING } from '#c';
import { status, watch } from '../engine/engine.js';
import { run } from './flow.js';
import { withPack } from './pack.js';
import { addActions, currentScreen } from './screens.js';
import { changeSetting, settings } from './settings.js';

const CELEBRATION_MS = 1500; // From a cleared gate to the menu that follows it.

const isMine = () => status.inLabyrinth && status.driver === DRIVER_PLAYER;

function offer() {
  if (status.offers && isMine()) withPack('outfit', ({ script }) => script.showOffer());
}

function outfit() {
  if (isMine()) withPack('outfit', ({ script }) => script.openOutfit());
}

// Unless the player has gone elsewhere meanwhile: the offer's button waits for them, and the ending
// comes at their next resume, even in another visit.
/** @param {boolean} offering */
function celebrate(offering) {
  if (currentScreen() || !isMine() || status.phase !== PHASE_PLAYING || status.homecoming) return;
  if (run.saved && status.ended && !settings.sawEnding)
    withPack('map', ({ script }) => {
      changeSetting('sawEnding', 1);
      script.showEnding();
    });
  else if (offering && status.affordable) offer();
  if (run.saved && !status.ended && settings.sawEnding) changeSetting('sawEnding', 0);
}

export const celebrateSoon = () => setTimeout(celebrate, CELEBRATION_MS, true);

export function setUpCelebration() {
  addActions({ offer, outfit });
  watch(['phase'], () => celebrate(false));
  let scene = 0;
  watch(['homecoming'], () => {
    if (scene) celebrateSoon();
    scene = status.homecoming;
  });
}
