// Large words over the game, for what has just happened.
import { GATES_PER_SEAL } from '#c';
import { $, element } from '../dom.js';
import { status } from '../engine/engine.js';
import { perkWords, ringName } from '../text/names.js';
import { t } from '../text/text.js';

const TOAST_MS = 2400;

let timer = 0;

/** @type {(title: string, more?: string) => void} */
function toast(title, more = '') {
  $('#toast').replaceChildren(title, element('small', {}, more));
  clearTimeout(timer);
  timer = window.setTimeout(() => $('#toast').replaceChildren(), TOAST_MS);
}

/** @param {number} ring */
function announceRing(ring) {
  const [count, total] = [status.ringGates[ring - 1], GATES_PER_SEAL];
  toast(ringName(ring), count < total ? t('toasts.gatesToSeal', { count, total }) : '');
}

/** By the event's name. @type {Record<string, (amount: number) => unknown>} */
const TOASTS = {
  bank: (count) => count && toast(t('toasts.bank', { count })),
  lantern: () => toast(t('toasts.lantern')),
  recover: (count) => toast(t('toasts.recover', { count })),
  death: () =>
    status.inLabyrinth && status.gold && toast(t('toasts.dropped'), t('toasts.droppedWhere')),
  heap: (count) => toast(t('toasts.heap'), t('toasts.heapJoined', { count })),
  ring: announceRing,
  upgrade: (perk) => toast(perkWords(perk).name, perkWords(perk).effect),
  seal: (ring) => toast(t('toasts.seal'), ringName(ring)),
  combo: (count) => toast(t('toasts.combo', { count })),
  key: () => toast(t('toasts.key'), t('toasts.keyNext')),
  gateClear: (count) =>
    toast(t('toasts.gateClear'), count ? t('toasts.broughtBack', { count }) : ''),
};

/** @type {(event: string, amount: number) => unknown} */
export const announce = (event, amount) => TOASTS[event]?.(Math.round(amount));
