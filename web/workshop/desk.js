// The level that is being edited: its history, its selection, what is wrong with it, and its place
// on the shelf. All that shows it is told when it changes.
import { engine } from '../engine/engine.js';
import { readLevel } from '../levels/level.js';
import { afterKeeping } from '../screens/level-shelf.js';
import { t } from '../text/text.js';
import { draftOf, jsonOf } from './draft.js';
import { lacksWire, middleOf } from './things.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('./tools.js').State} State */

export const desk = {
  key: 0,
  /** As it is shown, perhaps in the middle of a stroke. */
  state: /** @type {State} */ ({}),
  /** As it was last committed. */
  base: /** @type {State} */ ({}),
  json: '',
  /** Whether it plainly cannot be won. */
  refused: false,
  problem: '',
  faults: /** @type {import('./draft.js').Cell[]} */ ([]),
  undos: /** @type {Draft[]} */ ([]),
  redos: /** @type {Draft[]} */ ([]),
  pen: { tool: 'paint', brush: 'wall', side: 0, rounding: true },
};

let keptJson = '';
let onChange = () => {};

/** @param {() => void} update */
export const watchDesk = (update) => (onChange = update);

/** @type {(draft: Draft, checking: boolean) => boolean} False if it is past a limit of the format. */
function read(draft, checking) {
  const { json, error, where } = readLevel(jsonOf(draft), { checking });
  if (json) desk.json = json;
  if (json && !checking) return true;
  const unwired = draft.things.filter((thing) => lacksWire(draft, thing));
  const cause = error.replace(/^row .*?: /, '');
  desk.refused = Boolean(json && error);
  desk.problem =
    unwired.length && json ? t('workshop.unwired') : cause && t('workshop.problem', { cause });
  desk.faults = [
    ...unwired.map(middleOf),
    ...(cause === error ? [] : [/** @type {[number, number]} */ ([where.x, where.y])]),
  ];
  return Boolean(json);
}

/** @param {State} state is shown, until another is or the last is put back */
export function preview(state) {
  if (state.draft === desk.state.draft || read(state.draft, false)) desk.state = state;
  onChange();
}

export function keep() {
  if (desk.json !== keptJson && afterKeeping(engine.shelve(desk.key, desk.json, false, '')))
    keptJson = desk.json;
}

/** @param {State} state */
function settle(state) {
  if (read(state.draft, true)) desk.base = { ...state, lead: undefined };
  desk.state = desk.base;
  onChange();
}

/** @param {State} state becomes a step that can be undone, if its draft is another level */
export function commit(state) {
  const before = desk.base.draft;
  const changed = state.draft !== before && jsonOf(state.draft) !== jsonOf(before);
  settle(changed ? state : { ...state, draft: before });
  if (desk.base.draft === before) return;
  desk.undos.push(before);
  desk.redos = [];
  keep();
}

/** @param {(draft: Draft) => Draft} edit It keeps the selection. */
export const apply = (edit) => commit({ ...desk.base, draft: edit(desk.base.draft) });

/** @type {(from: Draft[], to: Draft[]) => void} */
function travel(from, to) {
  const draft = from.pop();
  if (!draft) return;
  to.push(desk.base.draft);
  settle({ draft });
  keep();
}

export const undo = () => travel(desk.undos, desk.redos);
export const redo = () => travel(desk.redos, desk.undos);

/** @type {(json: string, key: number) => void} A new one goes on the shelf at its first change. */
export function openDesk(json, key) {
  Object.assign(desk, { key, undos: [], redos: [] });
  Object.assign(desk.pen, { tool: 'paint', brush: 'wall' });
  keptJson = '';
  settle({ draft: draftOf(json) });
}
