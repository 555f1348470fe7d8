// The browser's Back closes a menu or pauses, and leaves the game only from the title.
//
// Away from the title the page stands on a second entry of the history. When Back takes it to the
// first, it acts and goes forward again: Chrome's Back skips an entry pushed without a gesture.
// A frame leaves the history alone, since that belongs to the page around it.
import { act, currentScreen, watchScreen } from './screens.js';

const [OUTER, INNER] = ['plumb outer', 'plumb inner'];

let travelling = false; // The next popstate is the page's own doing.
let innerAhead = false;

const catchesBack = () => currentScreen() !== 'title' && currentScreen() !== 'failure';

function follow() {
  if (travelling || catchesBack() === (history.state === INNER)) return;
  travelling = !catchesBack() || innerAhead;
  if (travelling) return history.go(catchesBack() ? 1 : -1);
  history.replaceState(OUTER, '');
  history.pushState(INNER, '');
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  const pressed = state === OUTER && !travelling;
  travelling = false;
  innerAhead = pressed;
  if (pressed) act(currentScreen() ? 'back' : 'pause');
  follow();
  innerAhead = false;
}

export function followHistory() {
  if (top !== self) return;
  addEventListener('popstate', arrive);
  watchScreen(follow);
  follow(); // A reload keeps the entry, and begins at the title.
}
