// Tells the sound where the player is, and whether they are in danger.
import { nearby, status, watch } from '../engine/engine.js';
import { sceneKind } from '../engine/worlds.js';
import { KIT } from '../kit/kit.js';
import { running } from '../screens/flow.js';
import { bottomScreen, currentScreen, watchScreen } from '../screens/screens.js';
import { sceneFor } from './scenes.js';

/** @typedef {ReturnType<typeof import('./sound.js').createSound>} Sound */

const HUSHED_SCREENS = ['pause', 'failure'];

/** @param {Sound} sound */
export function followDanger(sound) {
  const lastHeart = status.hearts === 1 && status.heartsMax > 1;
  sound.setDanger(running() && (lastHeart || [...nearby].some((name) => KIT[name]?.danger)));
}

let musicAllowed = false;

/** @param {Sound} sound */
function followScene(sound) {
  const scene = sceneFor(bottomScreen() ?? '', sceneKind(), status.ring);
  sound.setScene(scene, musicAllowed && !HUSHED_SCREENS.includes(currentScreen() ?? ''));
}

/** Until this is called, the music is not downloaded. @param {Sound} sound */
export function allowMusic(sound) {
  musicAllowed = true;
  followScene(sound);
}

/** @param {Sound} sound */
export function followPlay(sound) {
  watchScreen(() => followScene(sound));
  watch(['scene', 'ring'], () => followScene(sound));
  watch(['phase'], () => sound.setActive(running()));
  watch(['phase', 'hearts'], () => followDanger(sound));
  watch(['beatsLeft'], () => running() && sound.count(status.beatsLeft));
}
