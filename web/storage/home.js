// Giving the save a home that lasts. A browser may evict it, WebKit forgets what a cross-site
// frame stores, and an app installed on iOS has storage of its own.

const OWN_TAB = 'plumb-own-tab'; // The name of a tab that a frame has opened for its save.
const READY = 'plumb-ready';

let hasAsked = false;

// Firefox puts this to the player, so it waits until there is something to keep.
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {}); // A refusal changes nothing.
  hasAsked = true;
}

// WebKit keeps a cross-site frame's storage in memory, whatever its writes report.
export function isFleeting() {
  try {
    void window.top?.location.href;
    return false;
  } catch {
    return /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
  }
}

/**
 * Which of the two this is, where a browser's tabs and its installed apps share no storage.
 * @returns {'' | 'app' | 'tab'}
 */
export function appleHome() {
  if (!('standalone' in navigator) || window.top !== window) return '';
  return navigator.standalone ? 'app' : 'tab';
}

/**
 * Opens the game in a tab of its own, and hands it the save when it asks. Call within a tap.
 * @param {() => Uint8Array} exportSave
 * @returns {boolean} false if the browser blocked the tab
 */
export function openOwnTab(exportSave) {
  const tab = window.open(location.href, OWN_TAB);
  addEventListener('message', ({ source, origin, data }) => {
    if (source === tab && origin === location.origin && data === READY)
      tab?.postMessage(exportSave(), location.origin);
  });
  return tab !== null;
}

/**
 * In a tab that openOwnTab opened, asks the frame for its save, once.
 * @param {(bundle: Uint8Array) => void} adopt
 */
export function receiveSave(adopt) {
  const { opener } = window;
  if (window.name !== OWN_TAB || !opener) return;
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== opener || origin !== location.origin || !(data instanceof Uint8Array)) return;
    window.name = '';
    adopt(data);
  });
  opener.postMessage(READY, location.origin);
}
