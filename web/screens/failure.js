// The screen that says why the game cannot go on.
import { $ } from '../dom.js';
import { t } from '../text/text.js';
import { pause } from './flow.js';
import { currentScreen, popScreen, pushScreen } from './screens.js';

/** @param {'download' | 'stopped' | 'noWebGL' | 'shader' | 'contextLost'} fault */
export function fail(fault) {
  if (fault !== 'stopped') pause(); // A wasm that has stopped cannot be called.
  $('#failure p').textContent = t(`failure.${fault}`);
  if (currentScreen() !== 'failure') pushScreen('failure');
}

export function recover() {
  if (currentScreen() === 'failure') popScreen();
}
