// The title screen, and the two menus from which quick runs begin.
import { DRIVER_PILOT, DRIVER_PLAYER, EDITION, SEAL_COUNT } from '#c';
import { $, element, icon, labelled } from '../dom.js';
import { engine, status, watch, worldNames } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { loadPack } from '../packs.js';
import { courseName, questText, ringName } from '../text/names.js';
import { t } from '../text/text.js';
import {
  begin,
  courseFrom,
  noteCourse,
  guardianCourse,
  openCourse,
  openQuick,
  openSaved,
  play,
  randomSeed,
  run,
  startQuick,
} from './flow.js';
import { acceptInvitation, openLink, showInvitation } from './invitation.js';
import { withPack } from './pack.js';
import { addActions, currentScreen, notify, pushScreen, setScreen } from './screens.js';

/** @typedef {import('./flow.js').Course} Course */

const seedField = /** @type {HTMLInputElement} */ ($('#seed'));

let openedOn = 0; // The day on which the run behind the title was opened.

/** @param {string} world */
const freshSeed = (world) => (WORLDS[world].dated ? engine.date(engine.today()) : randomSeed());

/** @returns {Course | null} The quick run that the page's address asks for, if any. */
function readLink() {
  const query = new URLSearchParams(location.search);
  /** @type {(name: string, most: number) => number} From 1 to `most`, or else 0. */
  const whole = (name, most) => {
    const value = Number(query.get(name));
    return Number.isInteger(value) && value > 0 && value <= most ? value : 0;
  };
  const seed = query.get('seed')?.trim() && query.get('seed');
  const world = query.get('world')?.trim().toLowerCase() || (seed && 'labyrinth');
  const edition = query.get('edition') ? whole('edition', EDITION) : EDITION;
  if (!world) return null;
  if (!worldNames.includes(world))
    notify('link', t('title.unknownWorld', { worlds: worldNames.join(', ') }));
  else if (!edition) notify('link', t('title.unknownEdition', { newest: EDITION }));
  else if (world === 'guardian') return guardianCourse(whole('ring', SEAL_COUNT) || 1);
  else
    return { world, seed: seed || freshSeed(world), difficulty: whole('difficulty', 3), edition };
  return null;
}

/** @param {Course | null} link */
function openAddress(link) {
  openedOn = engine.today();
  if (link && openQuick(link, DRIVER_PLAYER)) return;
  if (link) notify('link', t('title.noDate'));
  openSaved();
}

// Whether what is open was suspended in the middle: a quick run, or an attempt behind a gate.
const isUnderWay = () => (run.saved ? !status.inLabyrinth : Boolean(engine.whereabouts()?.tick));

// A tab that was killed comes back at its old address, so only a first visit to a link outranks it.
/** @type {(link: Course | null, invited: unknown) => boolean} */
function openSuspended(link, invited) {
  const kept = engine.suspendedCourse();
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  if (!kept) return false;
  const course = courseFrom(kept);
  const elsewhere =
    link &&
    (link.world !== course.world ||
      link.seed !== course.seed ||
      (link.ring ?? 0) !== course.ring ||
      link.edition !== course.edition ||
      link.difficulty !== course.difficulty);
  if (((elsewhere || invited) && visit?.type === 'navigate') || !engine.openSuspended())
    return false;
  noteCourse(course.world === 'level' ? openCourse() : course);
  return true;
}

function showTagline() {
  const { invitation } = run.host;
  $('#start').textContent = t(
    isUnderWay() ? 'title.resume' : invitation?.link ? 'levels.race' : 'title.play',
  );
  $('#title [data-do=title]').hidden = run.saved || !(isUnderWay() || invitation);
  $('#title [data-do=title]').textContent = t(invitation ? 'levels.notNow' : 'title.abandon');
  $('#title').classList.toggle('invited', Boolean(invitation));
  showInvitation();
  const seals = t('hud.seals', { count: status.seals, total: SEAL_COUNT });
  const journey = t('title.journey', {
    ring: ringName(status.ring),
    count: status.roomsSeen,
    seals,
  });
  const saved = status.roomsSeen > 1 ? journey : t('title.motto');
  $('#next-step').textContent = run.saved && status.roomsSeen > 1 ? questText() : '';
  $('#tagline').textContent = run.saved ? saved : courseName(run);
}

/** @param {string} name */
const chosen = (name) => /** @type {HTMLInputElement} */ ($(`[name=${name}]:checked`)).value;

/** @param {number} driver */
function startChosen(driver) {
  const seed = seedField.value.trim() || randomSeed();
  const difficulty = Number(chosen('difficulty'));
  startQuick({ world: chosen('world'), seed, difficulty, edition: EDITION }, driver);
}

// A link's Daily may have waited behind the title past midnight.
function followDate() {
  const waiting = engine && currentScreen() === 'title' && WORLDS[run.world].dated && !isUnderWay();
  if (!waiting || run.host.invitation || openedOn === engine.today()) return;
  openAddress(readLink());
  showTagline();
}

/** @param {string} number as it is in the address */
async function openTrial(number) {
  const { script } = (await loadPack('trials').catch(() => null)) ?? {};
  if (script?.openTrial(Number(number))) return true;
  notify(
    'link',
    script ? t('trials.unknown', { last: script.allTrials().length }) : t('trials.unloaded'),
  );
  return false;
}

// Once the wasm and the save have loaded: sets the picture behind the title.
export async function openFirstRun() {
  const cards = worldNames
    .filter((name) => WORLDS[name].quick)
    .map((value, i) =>
      element(
        'label',
        {},
        element('input', { type: 'radio', name: 'world', value, checked: i === 0 }),
        icon(value),
        labelled('b', `worlds.${value}.title`),
        labelled('small', `worlds.${value}.about`),
      ),
    );
  $('#worlds').append(...cards);
  const link = readLink();
  const trial = new URLSearchParams(location.search).get('trial');
  const opened =
    openSuspended(link, trial || location.hash) ||
    openLink(location.hash) ||
    (trial && (await openTrial(trial)));
  if (!opened) openAddress(link);
  showTagline();
}

// What has just been opened waits behind the title.
export function showOpened() {
  showTagline();
  setScreen('title');
}

export function showTitle() {
  openSaved();
  showOpened();
}

/**
 * Plays a Trial from anywhere, whether or not its screen has come to it yet.
 * @param {number} number
 * @param {import('./flow.js').Host} host
 */
export const playTrial = (number, host) =>
  withPack('trials', ({ script }) => script.openTrial(number, host) && begin());

export function setUpTitle() {
  watch(['roomsSeen'], () => status.phase || showTagline());
  seedField.onkeydown = ({ key }) =>
    key === 'Enter' ? $('[data-do=playQuick]').click() : undefined;
  addActions({
    title: () => (run.host.back ?? showTitle)(),
    trials: () => withPack('trials', ({ script }) => script.showTrials()),
    workshop: () => withPack('workshop', ({ script }) => script.showWorkshop()),
    start() {
      followDate();
      acceptInvitation();
      if (isUnderWay()) play(true);
      else begin();
    },
    quick: () => pushScreen('quick'),
    rollSeed: () => (seedField.value = randomSeed()),
    playQuick: () => startChosen(DRIVER_PLAYER),
    watchQuick: () => startChosen(DRIVER_PILOT),
    watch() {
      followDate();
      startQuick(run.saved ? { ...run, seed: randomSeed() } : run, DRIVER_PILOT);
    },
  });
  document.addEventListener('visibilitychange', followDate);
}
