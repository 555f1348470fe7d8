// The ways in which a link or a level reaches a game that is already open: pasted anywhere, typed
// into the title's Open, or as a new fragment in the address.
import { $ } from '../dom.js';
import { engine } from '../engine/engine.js';
import { LOOKS_LIKE_LEVEL, openDropped } from './drop.js';
import { openLevelFile, openLink } from './invitation.js';
import { addActions, currentScreen, pushScreen } from './screens.js';
import { showOpened } from './title.js';
import { t } from '../text/text.js';

const field = /** @type {HTMLTextAreaElement} */ ($('#open textarea'));
const picker = /** @type {HTMLInputElement} */ ($('#open input'));

/** @param {string} text */
function openText(text) {
  const isLevel = LOOKS_LIKE_LEVEL.test(text);
  if (openLink(text, !isLevel) || (isLevel && openLevelFile(text, t('levels.pasted'))))
    showOpened();
}

export function setUpOpen() {
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (engine && text && (target === field || currentScreen() === 'title')) openText(text);
  });
  // The page's own entries in the history all have a state: see history.js.
  addEventListener(
    'popstate',
    ({ state }) => engine && !state && openLink(location.hash) && showOpened(),
  );
  picker.onchange = async () => {
    if (picker.files?.[0]) await openDropped(picker.files[0]);
    picker.value = '';
  };
  addActions({
    open() {
      field.value = '';
      pushScreen('open');
    },
    openText: () => openText(field.value),
    openFile: () => picker.click(),
  });
}
