// Tells the sound where the player is, and whether they are in danger.
import { engine, nearby, status, watch } from '../engine/engine.js';
import { sceneName } from '../engine/worlds.js';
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

/** @param {Sound} sound */
export function followPlay(sound) {
  function followScene() {
    if (!engine) return; // The music must not hold up the wasm.
    const scene = sceneFor(bottomScreen() ?? '', sceneName(), status.ring);
    sound.setScene(scene, !HUSHED_SCREENS.includes(currentScreen() ?? ''));
  }
  watchScreen(followScene);
  watch(['scene', 'ring'], followScene);
  watch(['phase'], () => sound.setActive(running()));
  watch(['phase', 'hearts'], () => followDanger(sound));
  watch(['beatsLeft'], () => running() && sound.count(status.beatsLeft));
}
