// The editor's form for the level as a whole: its name, its look and its size, and its files.
import {
  BLUEPRINT_MAX_SIDE,
  LAYOUT_TIDY,
  LEVEL_HINT_SIZE,
  LEVEL_NAME_SIZE,
  LEVEL_RINGS,
  ROOM_TILES,
} from '#c';
import { $, download, element, offerButtons } from '../dom.js';
import { engine } from '../engine/engine.js';
import { levelName, readLevel } from '../levels/level.js';
import { addActions, notify, popScreen, pushScreen } from '../screens/screens.js';
import { ringName } from '../text/names.js';
import { numberText, t } from '../text/text.js';
import { showAll } from './board.js';
import { MARK } from './catalogue.js';
import { apply, commit, desk } from './desk.js';
import { draftOf, jsonOf, NO_ITEM, sizeOf } from './draft.js';
import { mirror, resize } from './regions.js';

const LEAST_SIDE = 5;
const ONLY_IN_LEVELS = [MARK.start, MARK.exit, MARK.key, MARK.checkpoint];

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ ($(`#details [name=${name}]`));

/** @type {import('./draft.js').Draft} Shrinking and growing again loses nothing of this. */
let unresized;

/** @type {(text: string, bytes: number) => string} As much as fits, with a NUL. */
function fitting(text, bytes) {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes - 1));
  return text.slice(0, read);
}

/** @param {import('./draft.js').Draft['title']} changes */
const retitle = (changes) =>
  apply((draft) => ({ ...draft, title: { ...draft.title, ...changes } }));

/** @type {(json: string, name: string) => void} */
const saveJson = (json, name) =>
  download(new Blob([json], { type: 'application/json' }), name, 'json');

/** @param {string} json */
export function saveLevel(json) {
  const level = readLevel(json, { layout: LAYOUT_TIDY });
  saveJson(level.json, levelName(level));
}

function saveRoom() {
  const draft = draftOf(desk.json);
  const items = draft.items.map((row) =>
    row.replace(/./g, (mark) => (ONLY_IN_LEVELS.includes(mark) ? NO_ITEM : mark)),
  );
  const room = JSON.parse(jsonOf({ ...draft, items, title: { ring: draft.title.ring } }));
  const text = JSON.stringify(
    room,
    (_, value) =>
      value && typeof value === 'object' && !Object.keys(value).length ? undefined : value,
    2,
  );
  const fault = engine.templateFault(new TextEncoder().encode(text));
  notify('file', fault && t('workshop.noRoom', { cause: fault }));
  if (!fault) saveJson(`${text}\n`, levelName({ name: draft.title.name ?? '' }));
}

function showSize() {
  const { width, height } = sizeOf(desk.base.draft);
  field('width').value = `${width}`;
  field('height').value = `${height}`;
  offerButtons('#details', { saveRoom: width === ROOM_TILES && height === ROOM_TILES });
}

function changeSize() {
  const [width, height] = ['width', 'height'].map((side) =>
    Math.min(Math.max(Math.round(field(side).valueAsNumber) || 0, LEAST_SIDE), BLUEPRINT_MAX_SIDE),
  );
  commit({ draft: { ...resize(unresized, width, height), title: desk.base.draft.title } });
  showSize();
}

/** @param {0 | 1} axis */
function mirrorAll(axis) {
  const { draft } = desk.base;
  commit({ draft: mirror(draft, { x: 0, y: 0, ...sizeOf(draft) }, axis) });
  popScreen();
}

function showDetails() {
  const { name = '', hint = '', ring = 1 } = (unresized = desk.base.draft).title;
  field('name').value = name;
  field('hint').value = hint;
  field('rounding').checked = desk.pen.rounding;
  $('#details .choice').replaceChildren(
    ...Array.from({ length: LEVEL_RINGS }, (_, i) => {
      const input = element('input', {
        type: 'radio',
        name: 'look',
        checked: i + 1 === ring,
        onchange: () => retitle({ ring: i + 1 }),
      });
      input.setAttribute('aria-label', ringName(i + 1));
      return element('label', {}, input, numberText(i + 1));
    }),
  );
  showSize();
  pushScreen('details');
}

field('name').onchange = () =>
  retitle({ name: fitting(field('name').value.trim(), LEVEL_NAME_SIZE) });
field('hint').onchange = () =>
  retitle({ hint: fitting(field('hint').value.trim(), LEVEL_HINT_SIZE) });
field('rounding').onchange = () => (desk.pen.rounding = field('rounding').checked);
for (const side of ['width', 'height'])
  Object.assign(field(side), { min: LEAST_SIDE, max: BLUEPRINT_MAX_SIDE, onchange: changeSize });

addActions({
  details: showDetails,
  closeDetails() {
    popScreen();
    if (`${Object.values(sizeOf(unresized))}` !== `${Object.values(sizeOf(desk.base.draft))}`)
      showAll(desk.base.draft);
  },
  mirrorAllAcross: () => mirrorAll(0),
  mirrorAllDown: () => mirrorAll(1),
  saveDraft: () => saveLevel(desk.json),
  saveRoom,
});
