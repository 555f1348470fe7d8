// The Workshop's pack: the shelf, the ways to begin a level, and the ways out of the editor.
import './icons.js';
import { $, element, figureRows, icon, offerButtons } from '../dom.js';
import { engine } from '../engine/engine.js';
import { levelName, newShelfKey, readLevel, shelvedLevels } from '../levels/level.js';
import { matchScreen, paintLevel } from '../levels/plan.js';
import { thumbnail } from '../levels/thumbnails.js';
import { begin, openLevel, run } from '../screens/flow.js';
import { levelBytes, openLink, sayLevelFault } from '../screens/invitation.js';
import { afterKeeping } from '../screens/level-shelf.js';
import { withPack } from '../screens/pack.js';
import { sendShown } from '../screens/result.js';
import {
  addActions,
  currentScreen,
  notify,
  popScreen,
  pushScreen,
  watchScreen,
} from '../screens/screens.js';
import { showTitle } from '../screens/title.js';
import { clockText, t } from '../text/text.js';
import { MARK } from './catalogue.js';
import { desk, keep } from './desk.js';
import { saveLevel } from './details.js';
import { draftOf, jsonOf } from './draft.js';
import { openEditor } from './editor.js';
import { blankLevel, blankRoom, randomMaze } from './starts.js';
import { paint } from './tiles.js';

/** @typedef {import('../levels/level.js').Shelved} Shelved */
/** @typedef {import('../screens/flow.js').Host} Host */

/** @type {Shelved} The one on the card. */
let chosen;
/** @type {Map<string, HTMLCanvasElement>} By key and JSON. */
let pictures = new Map();

/** @type {(picture: Node, words: string, onclick: () => void) => HTMLButtonElement} */
const tile = (picture, words, onclick) =>
  element('button', { onclick }, picture, element('small', {}, words));

function fillShelf() {
  const [all, kept] = [shelvedLevels(), pictures];
  pictures = new Map();
  /** @param {Shelved} item */
  function shelfTile(item) {
    const level = readLevel(item.json);
    const picture =
      kept.get(item.key + item.json) ??
      (level.json ? thumbnail(level) : element('canvas', { className: 'thumbnail' }));
    pictures.set(item.key + item.json, picture);
    const button = tile(picture, levelName(level), () => showCard(item));
    if (item.bestClock) button.append(element('time', {}, clockText(item.bestClock, true)));
    return button;
  }
  const [own, received] = [false, true].map((sent) => all.filter((item) => item.received === sent));
  $('#own-levels').replaceChildren(...own.map(shelfTile));
  $('#received-levels').replaceChildren(...received.map(shelfTile));
  $('#own-heading').hidden = !own.length;
  $('#received-heading').hidden = !received.length;
}

export const showWorkshop = () => pushScreen('workshop');

/** @param {Shelved} item */
function showCard(item) {
  chosen = item;
  const level = readLevel(item.json);
  $('#shelved h2').textContent = levelName(level);
  $('#shelved p').textContent =
    level.error || (level.author ? t('levels.by', { name: level.author }) : level.hint);
  $('#shelved dl').replaceChildren(
    ...figureRows(item.bestClock ? [[t('result.bestTime'), clockText(item.bestClock, true)]] : []),
  );
  $('#shelved [data-do=playShelved]').textContent = t(item.link ? 'levels.race' : 'menus.roll');
  $('#shelved [data-do=editShelved]').textContent = t(
    item.received ? 'workshop.remix' : 'workshop.edit',
  );
  const reads = level.json;
  offerButtons('#shelved', {
    playShelved: reads,
    editShelved: reads,
    saveShelved: reads,
    shareShelved: item.bestClock,
  });
  pushScreen('shelved');
  const canvas = matchScreen(/** @type {HTMLCanvasElement} */ ($('#shelved canvas')));
  if (reads) paintLevel(canvas, level);
}

/** @param {string} file */
const startFrom = (file) => openEditor(readLevel(file).json, newShelfKey());

// A copy is the player's own, and has no par until they give it one.
/** @param {string} json */
function remix(json) {
  const draft = draftOf(json);
  popScreen();
  startFrom(jsonOf({ ...draft, title: { ...draft.title, author: undefined, par: undefined } }));
}

function chooseTrial() {
  withPack('trials', ({ script }) => {
    /** @type {import('../trials/list.js').Trial[]} */
    const trials = script.allTrials();
    const list = $('#trial-starts .tiles');
    if (!list.childElementCount)
      list.append(
        ...trials.map((trial) => tile(thumbnail(trial), trial.name, () => remix(trial.json))),
      );
    pushScreen('trial-starts');
  });
}

const picker = /** @type {HTMLInputElement} */ ($('#level-file'));

// A level that cannot be won comes in too, to be mended.
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const { json, error } = readLevel(await levelBytes(file));
  picker.value = '';
  sayLevelFault(file.name, error);
  if (error) return;
  startFrom(json);
  keep();
};

/** @type {Host} */
const FROM_SHELF = {
  name: t('workshop.heading'),
  back() {
    showTitle();
    showWorkshop();
  },
};

/** @type {Host} */
const FROM_EDITOR = {
  name: t('workshop.edit'),
  trying: true,
  back() {
    FROM_SHELF.back?.();
    pushScreen('editor');
  },
};

/** @type {(json: string, host: Host) => void} */
function play(json, host) {
  openLevel(json);
  run.host = host;
  begin();
}

function playChosen() {
  if (!chosen.link || !openLink(chosen.link)) return play(chosen.json, FROM_SHELF);
  Object.assign(run.host, FROM_SHELF);
  begin();
}

function tryLevel() {
  keep();
  play(desk.json, FROM_EDITOR);
}

function tryHere() {
  const { draft, box } = desk.base;
  if (!box) return;
  const cell = /** @type {[number, number]} */ ([
    box.x + (box.width >> 1),
    box.y + (box.height >> 1),
  ]);
  play(readLevel(jsonOf(paint(draft, [cell], MARK.start))).json, {
    ...FROM_EDITOR,
    uncounted: true,
  });
}

function shareDraft() {
  keep();
  if (engine.showShelvedBest(desk.key)) sendShown();
  else notify('share', t('workshop.clearFirst'));
}

function remove() {
  engine.unshelve(chosen.key);
  afterKeeping(true);
  popScreen();
  popScreen();
}

$('#starts').append(
  ...Object.entries({
    blank: () => startFrom(blankLevel()),
    maze: () => startFrom(randomMaze()),
    trial: chooseTrial,
    room: () => startFrom(blankRoom()),
    file: () => picker.click(),
  }).map(([name, start]) => {
    const button = element(
      'button',
      { onclick: start, className: name === 'blank' ? 'brass' : '' },
      icon(`${name}-start`),
    );
    Object.assign(button.dataset, { start: name, text: `workshop.start.${name}` });
    return button;
  }),
);

watchScreen(() => currentScreen() === 'workshop' && fillShelf());

addActions({
  tryLevel,
  tryHere,
  shareDraft,
  playShelved: playChosen,
  shareShelved: () => engine.showShelvedBest(chosen.key) && sendShown(),
  saveShelved: () => saveLevel(chosen.json),
  editShelved() {
    if (chosen.received) return remix(chosen.json);
    popScreen();
    openEditor(chosen.json, chosen.key);
  },
  askRemove() {
    $('#remove p').textContent = t('workshop.removing', {
      name: levelName(readLevel(chosen.json)),
    });
    pushScreen('remove');
  },
  removeShelved: remove,
});
