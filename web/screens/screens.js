// The menus: a stack of <dialog>s of which only the top shows, and the actions that buttons name.
// With none open the game is on screen.
import { $, $$, element } from '../dom.js';
import { settle, stopSettling } from './presses.js';

const NOTICE_MS = 7000;

/** @type {{id: string, opener: Element | null}[]} */
let stack = [{ id: 'title', opener: null }];

/** @type {Record<string, () => unknown>} */
const actions = {};

/** @param {typeof actions} more */
export const addActions = (more) => Object.assign(actions, more);

let acting = false; // What opens now, the player has asked for.

/** @param {string} name */
export function act(name) {
  acting = true;
  try {
    actions[name]();
  } finally {
    acting = false;
  }
}

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} update called whenever another menu, or the game, comes on screen */
export const watchScreen = (update) => watchers.push(update);

export const currentScreen = () => stack.at(-1)?.id;
export const bottomScreen = () => stack.at(0)?.id;

/** @param {Element | null} [focus] */
function showTop(focus) {
  const id = currentScreen();
  const unasked = !acting && !$('#hud').hidden;
  for (const dialog of $$('dialog')) {
    dialog.toggleAttribute('open', dialog.id === id);
    dialog.classList.toggle('unasked', unasked);
  }
  if (id) settle(unasked);
  else stopSettling();
  $('#hud').hidden = Boolean(id);
  for (const update of watchers) update();
  if (!id) return /** @type {HTMLElement} */ (document.activeElement).blur();
  const first =
    $(`#${id} canvas[tabindex]`) ?? $(`#${id} .brass:not([hidden])`) ?? $(`#${id} button:enabled`);
  /** @type {HTMLElement} */ (focus ?? first).focus({ preventScroll: true });
}

/**
 * Opens a menu over the present one.
 * @param {string} id
 */
export function pushScreen(id) {
  stack.push({ id, opener: document.activeElement });
  showTop();
}

// False if there is no menu to go back to.
export function popScreen() {
  if (stack.length < 2) return false;
  showTop(stack.pop()?.opener);
  return true;
}

/**
 * Closes every menu, and opens `id` if it is given.
 * @param {string} [id]
 */
export function setScreen(id) {
  stack = id ? [{ id, opener: null }] : [];
  showTop();
}

/**
 * Shows one line above everything, in place of the last on that topic. No text removes it.
 * @param {string} topic
 * @param {string} text
 * @param {boolean} [lasting] whether it stays until it is replaced
 */
export function notify(topic, text, lasting) {
  $(`#notice-${topic}`)?.remove();
  if (!text) return;
  const line = element('p', { id: `notice-${topic}` }, text);
  $('#notices').append(line);
  if (!lasting) setTimeout(() => line.remove(), NOTICE_MS);
}

// Scrolls a menu to each message that appears in it, which is any element of role status or alert.
export function revealMessages() {
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      const line = target instanceof Element && target.closest('[role=status], [role=alert]');
      const menu = line && line.textContent && line.closest('dialog[open]');
      if (!menu) continue;
      const was = menu.scrollTop;
      line.scrollIntoView({ block: 'nearest' });
      if (menu.scrollTop !== was) settle();
    }
  });
  for (const dialog of $$('dialog')) observer.observe(dialog, { subtree: true, childList: true });
}
