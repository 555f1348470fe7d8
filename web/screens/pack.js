// The screen that stands in for another while its pack loads, or says why it has not.
import { PHASE_COUNTING, PHASE_PLAYING } from '#c';
import { $, offerButtons } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { loadPack, openedPack, PackGoneError, prefetchPacks } from '../packs.js';
import { t } from '../text/text.js';
import { act, addActions, currentScreen, popScreen, pushScreen, setScreen } from './screens.js';

/** @typedef {import('../packs.js').Pack} Pack */

const PREFETCH_AFTER_MS = 2000; // Of the first roll, which has work enough.
const LULL_MS = 700;

/** @type {{name: string, open: (pack: Pack) => void}} The last that the player asked for. */
let wanted;

/** @param {'loading' | 'failed' | 'gone'} state */
function show(state) {
  $('#pack').dataset.state = state;
  $('#pack h2').textContent = t(`pack.${state}.heading`);
  $('#pack p').textContent = t(`pack.${state}.text`);
  offerButtons('#pack', { retryPack: state === 'failed', reload: state === 'gone' });
}

async function load() {
  const mine = wanted;
  const stillWanted = () => wanted === mine && currentScreen() === 'pack';
  show('loading');
  const pack = await loadPack(mine.name).catch((error) => {
    if (!stillWanted()) return;
    show(error instanceof PackGoneError ? 'gone' : 'failed');
    $('#pack .brass:not([hidden])').focus();
  });
  // As an action, because the screen that it opens is one that the player asked for.
  if (pack && stillWanted()) act('openPack');
}

function openPack() {
  if (!popScreen()) setScreen();
  withPack(wanted.name, wanted.open);
}

/**
 * Pauses, and calls `open` once the pack is here, unless the player has gone back by then. `open`
 * must show a screen or begin play.
 * @param {string} name a key of web/packs.json
 * @param {(pack: Pack) => void} open
 */
export function withPack(name, open) {
  engine.pause();
  const pack = openedPack(name);
  if (pack) return open(pack);
  wanted = { name, open };
  load();
  pushScreen('pack');
}

// Call once the game has loaded. Resolves when a download can no longer hold up the first roll: the
// ball is rolling, or the player is in no hurry.
export async function lull() {
  do await new Promise((resolve) => setTimeout(resolve, LULL_MS));
  while (status.phase === PHASE_COUNTING);
}

export function setUpPacks() {
  addActions({ openPack, retryPack: load });
  let timer = 0;
  watch(['phase'], () => {
    if (status.phase === PHASE_PLAYING)
      timer ||= window.setTimeout(prefetchPacks, PREFETCH_AFTER_MS);
  });
}
