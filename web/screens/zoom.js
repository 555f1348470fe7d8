// Menus can be pinched larger. Play and the map cannot, since they take every finger for
// themselves, and would leave no way to zoom out again.
import { $ } from '../dom.js';
import { t } from '../text/text.js';
import { act, currentScreen, notify, watchScreen } from './screens.js';

const ZOOMED = 1.05;
const UNZOOM_MS = 500; // How long a browser may take to obey.
const LARGEST_TEXT = 2;

const takesEveryFinger = () => !currentScreen() || currentScreen() === 'map';

/** @param {VisualViewport} viewport */
function limitPageZoom(viewport) {
  const meta = /** @type {HTMLMetaElement} */ ($('meta[name=viewport]'));
  const free = meta.content;
  let timer = 0;

  // Some browsers let no page limit the zoom. Then the fingers must be given back.
  function giveUp() {
    if (viewport.scale < ZOOMED || !takesEveryFinger()) return;
    act(currentScreen() ? 'back' : 'pause');
    notify('zoom', t('page.zoomOut'));
  }

  function limit() {
    const content = takesEveryFinger() ? `${free}, maximum-scale=1` : free;
    if (meta.content !== content) meta.content = content;
    clearTimeout(timer);
    if (viewport.scale < ZOOMED) notify('zoom', '');
    else timer = window.setTimeout(giveUp, UNZOOM_MS);
  }

  // Notices are fixed to the part of the page that is in view, at their usual size.
  function keepNoticesInView() {
    const { offsetLeft, offsetTop, scale } = viewport;
    $('#notices').style.transform =
      scale < ZOOMED ? '' : `translate(${offsetLeft}px, ${offsetTop}px) scale(${1 / scale})`;
  }

  watchScreen(limit);
  viewport.addEventListener('resize', limit);
  viewport.addEventListener('resize', keepNoticesInView);
  viewport.addEventListener('scroll', keepNoticesInView);
}

// A pinch in a frame would zoom the page around it, which the game can neither see nor undo. So
// there a pinch sets the size of the menus' text.
function pinchText() {
  const root = document.documentElement;
  let [size, span] = [1, 0];
  const show = () => (root.style.fontSize = takesEveryFinger() ? '' : `${size * 100}%`);

  /** @param {TouchEvent} event */
  function pinch(event) {
    const [a, b] = event.touches;
    const was = event.type === 'touchmove' ? span : 0;
    span = b && !takesEveryFinger() ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (!span) return;
    if (event.cancelable) event.preventDefault();
    if (was) size = Math.min(Math.max((size * span) / was, 1), LARGEST_TEXT);
    show();
  }

  root.classList.add('framed');
  addEventListener('touchstart', pinch, { passive: false });
  addEventListener('touchmove', pinch, { passive: false });
  watchScreen(show);
}

export function setUpZoom() {
  if (top !== self) pinchText();
  else if (visualViewport) limitPageZoom(visualViewport);
}
