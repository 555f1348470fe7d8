// The title screen, and the two menus from which quick runs begin.
import { DRIVER_PILOT, DRIVER_PLAYER, SEAL_COUNT } from '#c';
import { $, element, figureRows, icon } from '../dom.js';
import { engine, status, watch, worldNames } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { courseName, ringName, worldTitle } from '../text/names.js';
import { optionalText, t } from '../text/text.js';
import {
  begin,
  noteCourse,
  openQuick,
  openSaved,
  play,
  randomSeed,
  run,
  todaysSeed,
} from './flow.js';
import { dailyFigures } from './records.js';
import { addActions, notify, pushScreen, setScreen } from './screens.js';

const seedField = /** @type {HTMLInputElement} */ ($('#seed'));

/** @param {string} world */
const freshSeed = (world) => (world === 'daily' ? todaysSeed() : randomSeed());

// The quick run that the page's address asks for, if any.
function readLink() {
  const query = new URLSearchParams(location.search);
  const seed = query.get('seed');
  const world = query.get('world')?.trim().toLowerCase() || (seed && 'labyrinth');
  const difficulty = ['1', '2', '3'].indexOf(query.get('difficulty') ?? '') + 1;
  if (!world) return null;
  if (worldNames.includes(world)) return { world, seed: seed || freshSeed(world), difficulty };
  notify('link', t('title.unknownWorld', { worlds: worldNames.join(', ') }));
  return null;
}

// Whether what is open was suspended in the middle: a quick run, or an attempt behind a gate.
const isUnderWay = () => (run.saved ? !status.inLabyrinth : Boolean(engine.whereabouts()?.tick));

// A tab that was killed comes back at its old address, so only a first visit to a link outranks it.
function openSuspended(/** @type {ReturnType<typeof readLink>} */ link) {
  const course = engine.suspendedCourse();
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  if (!course) return false;
  const elsewhere =
    link &&
    (link.world !== course.world ||
      link.seed !== course.seed ||
      link.difficulty !== course.difficulty);
  if ((elsewhere && visit?.type === 'navigate') || !engine.openSuspended()) return false;
  noteCourse(course);
  return true;
}

function showTagline() {
  $('#start').textContent = t(isUnderWay() ? 'title.resume' : 'title.play');
  $('#title [data-do=title]').hidden = run.saved || !isUnderWay();
  const seals = t('hud.seals', { count: status.seals, total: SEAL_COUNT });
  const journey = t('title.journey', {
    ring: ringName(status.ring),
    count: status.roomsSeen,
    seals,
  });
  const saved = status.roomsSeen > 1 ? journey : t('title.motto');
  $('#tagline').textContent = run.saved ? saved : courseName(run);
}

/** @param {string} name */
const chosen = (name) => /** @type {HTMLInputElement} */ ($(`[name=${name}]:checked`)).value;

/** @type {(course: import('./flow.js').Course, driver: number) => void} */
function start(course, driver) {
  openQuick(course, driver);
  begin();
}

/** @param {number} driver */
function startChosen(driver) {
  const seed = seedField.value.trim() || randomSeed();
  start({ world: chosen('world'), seed, difficulty: Number(chosen('difficulty')) }, driver);
}

// Once the wasm and the save have loaded: sets the picture behind the title.
export function openFirstRun() {
  const cards = worldNames
    .filter((name) => WORLDS[name].quick)
    .map((value, i) =>
      element(
        'label',
        {},
        element('input', { type: 'radio', name: 'world', value, checked: i === 0 }),
        icon(value),
        element('b', {}, worldTitle(value)),
        element('small', {}, optionalText(`worlds.${value}.about`)),
      ),
    );
  $('#worlds').append(...cards);
  const link = readLink();
  if (!openSuspended(link)) {
    if (link) openQuick(link, DRIVER_PLAYER);
    else openSaved();
  }
  showTagline();
}

export function showTitle() {
  openSaved();
  showTagline();
  setScreen('title');
}

export function setUpTitle() {
  watch(['roomsSeen'], () => status.phase || showTagline());
  seedField.onkeydown = ({ key }) =>
    key === 'Enter' ? $('[data-do=playQuick]').click() : undefined;
  addActions({
    title: showTitle,
    start: () => (isUnderWay() ? play(true) : begin()),
    quick: () => pushScreen('quick'),
    rollSeed: () => (seedField.value = randomSeed()),
    playQuick: () => startChosen(DRIVER_PLAYER),
    watchQuick: () => startChosen(DRIVER_PILOT),
    watch: () => start(run.saved ? { ...run, seed: randomSeed() } : run, DRIVER_PILOT),
    next: () => start({ ...run, seed: randomSeed() }, DRIVER_PLAYER),
    daily() {
      $('#daily dl').replaceChildren(
        ...figureRows([[t('daily.date'), todaysSeed()], ...dailyFigures().slice(0, 2)]),
      );
      pushScreen('daily');
    },
    playDaily: () => start({ world: 'daily', seed: todaysSeed(), difficulty: 0 }, DRIVER_PLAYER),
  });
}
