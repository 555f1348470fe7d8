// Keeps the screen lit in play, since a tilted phone gets no touches.
//
// itch.io's frame is refused the wake lock, and iOS had none before 16.4. There a tiny video plays
// behind the game. It shows a live stream: browsers let the screen sleep over a muted, looping file.
import { element } from '../dom.js';
import { watch } from '../engine/engine.js';
import { running } from '../screens/flow.js';

/** @typedef {{release: () => unknown}} Lock */

/** @type {HTMLVideoElement | undefined} */
let video;

function makeVideo() {
  const picture = element('canvas', { width: 2, height: 2 });
  const brush = picture.getContext('2d');
  const made = element('video', { id: 'awake', muted: true, playsInline: true });
  made.setAttribute('aria-hidden', 'true');
  made.srcObject = picture.captureStream();
  made.onplay = () => brush?.fillRect(0, 0, 2, 2); // A stream has no frame until it is painted.
  document.body.prepend(made);
  return made;
}

/** @returns {Promise<Lock>} */
async function takeLock() {
  try {
    return await navigator.wakeLock.request('screen');
  } catch {
    video ??= makeVideo();
    video.play().catch(() => {});
    return { release: () => video?.pause() };
  }
}

export function keepAwakeInPlay() {
  /** @type {Promise<Lock | undefined>} Each change waits for the one before. */
  let lock = Promise.resolve(undefined);
  watch(['phase'], () => {
    lock = lock.then((held) => (running() ? (held ?? takeLock()) : void held?.release()));
  });
}
