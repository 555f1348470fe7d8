// What the pause menu says of where one is, what the aim is, and how to play.
import { DRIVER_PLAYER } from '#c';
import { $, element } from '../dom.js';
import { status } from '../engine/engine.js';
import { sceneKind, sceneName } from '../engine/worlds.js';
import { currentScreen, watchScreen } from '../screens/screens.js';
import { questText } from '../text/names.js';
import { optionalText } from '../text/text.js';
import { controlWords } from './hints.js';

function fill() {
  if (currentScreen() !== 'pause') return;
  const mine = status.driver === DRIVER_PLAYER;
  const words = controlWords();
  const aim = status.inLabyrinth ? questText() : optionalText(`pause.aim.${sceneName()}`);
  $('#quest').textContent = mine ? aim : '';
  const rules = [
    ...(sceneKind() === 'well' ? ['fall', 'fire', 'combo', 'rooms'] : ['steer', 'anchor']),
    ...(status.inLabyrinth ? ['gold', 'arrow'] : []),
  ];
  const lines = rules.map((rule) => element('li', {}, optionalText(`pause.rules.${rule}`, words)));
  $('#pause ul').replaceChildren(...lines);
  $('#pause details').hidden = !mine;
}

export const setUpGuide = () => watchScreen(fill);
