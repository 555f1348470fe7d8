// The editor's screen: it shows the desk, and hands it the player's strokes, buttons and keys.
import { SCOUT_FELL, ScoutStatusNames, WIRING_NONE } from '#c';
import { $, $$, element, offerButtons } from '../dom.js';
import { endPlans } from '../levels/plan.js';
import {
  addActions,
  currentScreen,
  popScreen,
  pushScreen,
  watchScreen,
} from '../screens/screens.js';
import { clockText, optionalText, t } from '../text/text.js';
import { carry, cellAt, forgetPicture, paintBoard, showAll, view } from './board.js';
import { FACINGS, THINGS, TILES } from './catalogue.js';
import { apply, commit, desk, openDesk, preview, redo, undo, watchDesk } from './desk.js';
import { holds } from './draft.js';
import { listenToBoard } from './gestures.js';
import { optionFields } from './options.js';
import { paintOverlay } from './overlay.js';
import { brushButton, BRUSHES, brushName } from './palette.js';
import { clear, mirror } from './regions.js';
import { startScout, stopScout } from './scout.js';
import { change, partnersOf, remove } from './things.js';
import { startOf } from './tiles.js';
import { stroke, TOOLS } from './tools.js';

const LEAST_TILE = 22; // CSS pixels, for a thumb. A large level opens at this, on its start.
const KEY_ZOOM = 1.3;

/** @type {import('./scout.js').Scouting & {json: string} | null} */
let scouting = null;
/** @type {import('./draft.js').Cell | null} For the keys. */
let cursor = null;
let frame = 0;

const selected = () => desk.base.draft.things[desk.base.thing ?? -1];
const directed = () => TILES.some(({ name, marks }) => name === desk.pen.brush && marks.length > 1);

// What the line under the board says.
function advice() {
  const { pen, problem, base } = desk;
  if (scouting) {
    const { status, clock, falls } = scouting.report;
    const outcome = status !== SCOUT_FELL && falls ? 'AfterFalls' : '';
    const key = `workshop.scout.${ScoutStatusNames[status]}`;
    const values = { time: clockText(clock, true), count: falls };
    return optionalText(key + outcome, values) || optionalText(key, values);
  }
  if (problem) return problem;
  if (selected())
    return t(
      THINGS[selected().kind].wiring === WIRING_NONE ? 'workshop.tip.move' : 'workshop.tip.wire',
    );
  if (base.box) return t(base.copying ? 'workshop.tip.copy' : 'workshop.tip.move');
  if (pen.tool === 'erase' || pen.tool === 'select') return t(`workshop.tip.${pen.tool}`);
  const { spans, stretches, faces } = THINGS[pen.brush] ?? {};
  if (THINGS[pen.brush])
    return t(
      spans || stretches
        ? 'workshop.tip.stretch'
        : faces
          ? 'workshop.tip.aim'
          : 'workshop.tip.place',
    );
  if (directed()) return t('workshop.tip.direct');
  if (pen.tool === 'paint' && matchMedia('(pointer: fine)').matches)
    return t('workshop.tip.paintByMouse');
  return optionalText(`workshop.tip.${pen.tool}`);
}

function showControls() {
  const { pen, base, undos, redos } = desk;
  const thing = selected();
  $('#advice').textContent = advice();
  $('#advice').classList.toggle('problem', Boolean(desk.problem && !scouting));
  $('#editor [data-do=undo]').toggleAttribute('disabled', !undos.length);
  $('#editor [data-do=redo]').toggleAttribute('disabled', !redos.length);
  for (const button of $$('[data-tool]'))
    button.setAttribute('aria-pressed', `${button.dataset.tool === pen.tool}`);
  for (const button of $$('[data-brush]')) {
    const chosen = button.dataset.brush === pen.brush;
    button.setAttribute(
      'aria-pressed',
      `${chosen && pen.tool !== 'erase' && pen.tool !== 'select'}`,
    );
    if (chosen) button.style.setProperty('--turns', `${directed() ? pen.side - 1 : 0}`);
  }
  $('#selection').hidden = !thing && !base.box;
  $('#brushes').hidden = !$('#selection').hidden;
  offerButtons('#selection', {
    turnThing: thing && THINGS[thing.kind].faces,
    thingOptions: thing && optionFields(thing, 0, () => {}).length,
    unwire: thing?.signal,
    mirrorAcross: base.box,
    mirrorDown: base.box,
    copyBox: base.box,
    tryHere: base.box,
  });
}

function show() {
  frame = 0;
  if (currentScreen() !== 'editor') return;
  if (scouting && scouting.json !== desk.json) forgetScout();
  paintBoard(desk.state.draft, desk.json);
  paintOverlay(desk.state, {
    faults: desk.faults,
    cursor,
    route: scouting?.route ?? [],
    falls: scouting?.falls ?? [],
  });
  showControls();
}

function refresh() {
  frame ||= requestAnimationFrame(show);
}

function forgetScout() {
  stopScout();
  scouting = null;
}

/** @param {Partial<typeof desk.pen>} changes */
function choose(changes) {
  Object.assign(desk.pen, changes);
  forgetScout();
  commit({ draft: desk.base.draft });
}

// A second tap turns a floor that has a direction.
/** @param {string} brush */
function chooseBrush(brush) {
  const { tool, side } = desk.pen;
  const paints = tool !== 'erase' && tool !== 'select';
  choose({
    brush,
    tool: paints ? tool : 'paint',
    side: paints && brush === desk.pen.brush ? (side + 1) % 4 : 1,
  });
  $(`#brushes [data-brush=${brush}]`).scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @param {string} tool Those that lay tiles need a brush that does. */
const chooseTool = (tool) =>
  choose({
    tool,
    ...(['line', 'rectangle', 'fill'].includes(tool) &&
      THINGS[desk.pen.brush] && { brush: 'wall' }),
  });

/** @param {string} brush */
function chooseFromAll(brush) {
  popScreen();
  chooseBrush(brush);
}

/** @param {Partial<import('./draft.js').Thing>} changes */
const changeSelected = (changes) => apply((draft) => change(draft, desk.base.thing ?? -1, changes));

function showOptions() {
  const thing = selected();
  $('#thing h2').textContent = brushName(thing.kind);
  $('#thing .fields').replaceChildren(
    ...optionFields(thing, partnersOf(desk.base.draft, thing).length, changeSelected),
  );
  pushScreen('thing');
}

function removeSelected() {
  const { draft, thing, box } = desk.base;
  if (box) commit({ draft: clear(draft, box) });
  else if (thing !== undefined) commit({ draft: remove(draft, thing) });
}

/** @param {0 | 1} axis */
const mirrorSelected = (axis) =>
  apply((draft) => (desk.base.box ? mirror(draft, desk.base.box, axis) : draft));

function askAutopilot() {
  const { json } = desk;
  if (scouting) forgetScout();
  else if (!desk.refused)
    startScout(json, (latest) => ((scouting = { ...latest, json }), refresh()));
  refresh();
}

const middle = () => ({ x: $('#board').clientWidth / 2, y: $('#board').clientHeight / 2 });

/** @type {(cell: import('./draft.js').Cell, zoom?: number) => void} */
function lookAt([x, y], zoom = 1) {
  carry(
    desk.state.draft,
    { x: (x + 0.5 - view.x) * view.scale, y: (y + 0.5 - view.y) * view.scale },
    middle(),
    zoom,
  );
}

/** @param {number[]} step */
function moveCursor([across, down]) {
  const [x, y] = (cursor ??= startOf(desk.base.draft));
  if (holds(desk.base.draft, [x + across, y + down])) cursor = [x + across, y + down];
  const [first, last] = [cellAt({ x: 0, y: 0 }), cellAt({ x: 2 * middle().x, y: 2 * middle().y })];
  if (cursor.some((at, axis) => at <= first[axis] || at >= last[axis])) lookAt(cursor);
  refresh();
  return cursor;
}

/** @param {number} zoom */
function zoomBy(zoom) {
  carry(desk.state.draft, middle(), middle(), zoom);
  refresh();
}

/** @type {Record<string, () => unknown>} */
const KEYS = {
  ...Object.fromEntries(TOOLS.map((tool) => [tool[0], () => chooseTool(tool)])),
  t: () => $('[data-do=tryLevel]').click(),
  a: askAutopilot,
  '+': () => zoomBy(KEY_ZOOM),
  '=': () => zoomBy(KEY_ZOOM),
  '-': () => zoomBy(1 / KEY_ZOOM),
  0: () => $('[data-do=showAll]').click(),
  delete: removeSelected,
  backspace: removeSelected,
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (currentScreen() !== 'editor' || event.altKey || desk.state !== desk.base) return;
  const key = event.key.toLowerCase();
  const history = { z: event.shiftKey ? redo : undo, y: redo }[key];
  const action = event.ctrlKey || event.metaKey ? history : KEYS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @type {(json: string, key: number) => void} */
export function openEditor(json, key) {
  cursor = null;
  openDesk(json, key);
  pushScreen('editor');
  showAll(desk.base.draft);
  if (view.scale < LEAST_TILE / 2) lookAt(startOf(desk.base.draft), LEAST_TILE / view.scale);
}

let wasOpen = false;

watchDesk(refresh);
watchScreen(() => {
  const isOpen = currentScreen() === 'editor';
  forgetPicture();
  if (isOpen) refresh();
  if (wasOpen && !isOpen) {
    forgetScout();
    endPlans();
  }
  wasOpen = isOpen;
});

let size = { x: 0, y: 0 };
new ResizeObserver(() => {
  const now = middle();
  if (!now.x || (now.x === size.x && now.y === size.y)) return;
  if (size.x && now.x > now.y !== size.x > size.y) showAll(desk.base.draft);
  size = now;
  forgetPicture();
  refresh();
}).observe($('#board'));

listenToBoard({
  draw: (path) => preview(stroke(desk.base, desk.pen, path)),
  lift: (keep) => commit(keep ? desk.state : desk.base),
  carry(from, to, zoom) {
    carry(desk.state.draft, from, to, zoom);
    refresh();
  },
  moveCursor,
});
addEventListener('keydown', pressKey);

$('#brushes').append(...BRUSHES.map((name) => brushButton(name, chooseBrush)));
$('#all-brushes .brushes').append(...BRUSHES.map((name) => brushButton(name, chooseFromAll)));
$('#editor-tools').prepend(
  ...TOOLS.map((tool) => {
    const button = element('button', {
      onclick: () => chooseTool(tool),
      title: optionalText(`workshop.tool.${tool}`),
    });
    Object.assign(button.dataset, { tool, icon: tool, label: `workshop.tool.${tool}` });
    return button;
  }),
);

addActions({
  undo,
  redo,
  askAutopilot,
  allBrushes: () => pushScreen('all-brushes'),
  thingOptions: showOptions,
  removeSelected,
  showAll() {
    showAll(desk.base.draft);
    refresh();
  },
  turnThing: () =>
    changeSelected({ facing: FACINGS[(FACINGS.indexOf(selected().facing ?? FACINGS[0]) + 1) % 4] }),
  unwire: () => changeSelected({ signal: undefined, needs: undefined }),
  mirrorAcross: () => mirrorSelected(0),
  mirrorDown: () => mirrorSelected(1),
  copyBox: () => commit({ ...desk.base, copying: true }),
  deselect: () => commit({ draft: desk.base.draft }),
});
