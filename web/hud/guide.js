// What the pause menu says of where one is, what the aim is, and how to play.
import { DRIVER_PLAYER, GATES_PER_SEAL, QuestNames } from '#c';
import { $, element } from '../dom.js';
import { status } from '../engine/engine.js';
import { sceneName } from '../engine/worlds.js';
import { currentScreen, watchScreen } from '../screens/screens.js';
import { ringName } from '../text/names.js';
import { optionalText, t } from '../text/text.js';
import { controlWords } from './hints.js';

function quest() {
  const name = QuestNames[status.quest];
  const ring = status.questRing;
  if (name === 'gate' && !ring) return t('pause.quest.free');
  const values = { ring: ringName(ring), count: status.ringGates[ring - 1], total: GATES_PER_SEAL };
  return t(`pause.quest.${name}`, values);
}

function fill() {
  if (currentScreen() !== 'pause') return;
  const mine = status.driver === DRIVER_PLAYER;
  const words = controlWords();
  const aim = status.inLabyrinth ? quest() : optionalText(`pause.aim.${sceneName()}`);
  $('#quest').textContent = mine ? aim : '';
  const rules = [
    ...(sceneName() === 'well' ? ['fall', 'fire'] : ['steer', 'anchor']),
    ...(status.inLabyrinth ? ['gold', 'arrow'] : []),
  ];
  const lines = rules.map((rule) => element('li', {}, optionalText(`pause.rules.${rule}`, words)));
  $('#pause ul').replaceChildren(...lines);
  $('#pause details').hidden = !mine;
}

export const setUpGuide = () => watchScreen(fill);
