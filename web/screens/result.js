// The result screen, for a run that has just ended or a replay that was opened, and what it offers:
// another go, watching, saving and sharing.
import {
  BEST_CLOCK,
  BEST_DONE,
  BEST_ON_COURSE,
  DRIVER_PLAYER,
  DRIVER_REPLAY,
  FIDELITY_RESULT,
  FIDELITY_TRACK,
  MedalNames,
  OUTCOME_LOST,
  OUTCOME_WON,
  PHASE_HALTED,
  PLAYBACK_DIVERGED,
  PLAYBACK_GOING,
  PlaybackStatusNames,
  RaceNames,
  READ_TOO_BIG,
  ReadStatusNames,
  REPLAY_MAX_SIZE,
  SOURCE_PILOT,
  SOURCE_PLAYER,
  SourceNames,
} from '#c';
import { $, download, element, figureRows, offerButtons } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { loadPack, openedPack } from '../packs.js';
import { courseName } from '../text/names.js';
import { clockText, gapText, optionalText, t } from '../text/text.js';
import { begin, courseFrom, noteCourse, play, randomSeed, run, startQuick } from './flow.js';
import { afterKeeping } from './level-shelf.js';
import { withPack } from './pack.js';
import { addActions, notify, setScreen } from './screens.js';
import { dailyText, legFigures } from './share.js';

/** @typedef {import('../dom.js').Figure} Figure */

/** @param {number} medal */
const medalTitle = (medal) => optionalText(`result.medal.${MedalNames[medal]}`);

/** @type {import('#c').Summary & import('#c').Standing} */
let shown;
/** @type {import('./flow.js').Course} */
let course;
/** @type {import('./flow.js').Host} */
let host = {};

function readShown() {
  shown = /** @type {typeof shown} */ ({ ...engine.shownSummary(), ...engine.shownStanding() });
  course = courseFrom(shown.run.course);
  host = {};
}

const isWon = () => shown.run.outcome === OUTCOME_WON;
const isAnswer = () => shown.challenged && host.invitation;
const isDaily = () => WORLDS[course.world]?.dated;
const isBottomless = () => WORLDS[course.world]?.bottomless;

/** @param {number} count */
const fathoms = (count) => t('well.fathoms', { count });

/** @returns {Figure[]} */
function figures() {
  const { medal, gold, courseBest, rivalClock, challenged } = shown;
  const { clock, bestCombo, done, total, medalTicks } = shown.run.tally;
  const toBeat = medalTicks[medal];
  const deepest =
    isBottomless() && engine.best(shown.world, course.edition, course.difficulty)?.done;
  const rows = [
    isBottomless() && [t('well.depth'), fathoms(done)],
    deepest && deepest !== done && [t('well.deepest'), fathoms(deepest)],
    [t('result.time'), clockText(clock, true)],
    ...(isDaily() ? legFigures(shown.run.splits) : []),
    !isWon() &&
      total > 1 && [
        optionalText(`worlds.${course.world}.done`) || t('result.partsDone'),
        t('menus.outOf', { count: done, total }),
      ],
    challenged && rivalClock && [t('result.rivalTime'), clockText(rivalClock, true)],
    isWon() && toBeat && !course.level && [medalTitle(medal + 1), clockText(toBeat, true)],
    !isDaily() && (gold || !(course.level || course.ring)) && [t('result.gold'), gold],
    !isDaily() && bestCombo > 1 && [t('result.bestCombo'), t('hud.times', { count: bestCombo })],
    courseBest &&
      (courseBest !== clock || !isWon()) && [t('result.bestTime'), clockText(courseBest, true)],
    shown.onTime && [t('records.streak'), engine.streaks()?.streak],
  ];
  return /** @type {Figure[]} */ (rows.filter(Boolean));
}

// Who won, if it was a race.
function raceRemark() {
  const { race, challenged, rivalClock } = shown;
  const outcome = RaceNames[race] + (isWon() && rivalClock ? '' : 'Alone');
  return optionalText(`result.${challenged ? 'rival' : 'ghost'}.${outcome}`, {
    margin: gapText(rivalClock, shown.run.tally.clock),
  });
}

function recordRemark() {
  if (shown.broken & (isBottomless() ? BEST_DONE : BEST_CLOCK)) return t('result.record');
  return shown.broken & BEST_ON_COURSE ? t('result.bestOnCourse') : '';
}

/** @param {number} verdict */
function remarks(verdict) {
  if (shown.fidelity === FIDELITY_RESULT) return [t('result.otherRules')];
  if (verdict === PLAYBACK_DIVERGED) return [t('result.diverged')];
  return [
    optionalText(`result.source.${SourceNames[shown.source]}`),
    shown.fidelity === FIDELITY_TRACK ? t('result.byTrack') : '',
    shown.run.assisted ? t('result.assisted') : '',
    raceRemark(),
    recordRemark(),
  ].filter(Boolean);
}

function showResult(verdict = PLAYBACK_GOING) {
  const { outcome, tally } = shown.run;
  const own = shown.source === SOURCE_PLAYER;
  const won =
    (!course.level && medalTitle(shown.medal)) || optionalText(`worlds.${course.world}.won`);
  const unwon = outcome === OUTCOME_LOST ? t('menus.fallen') : t('result.ended');
  $('#result').dataset.verdict = verdict === PLAYBACK_GOING ? '' : PlaybackStatusNames[verdict];
  $('#result .medal').className =
    `medal ${tally.medalTicks.at(-1) && !course.level ? MedalNames[shown.medal] : 'gold'}`;
  $('#result .medal').hidden = !isWon();
  $('#result h2').textContent = (isWon() && won) || unwon;
  $('#result p').replaceChildren(
    courseName(course),
    ...remarks(verdict).map((remark) => element('em', {}, remark)),
  );
  $('#result dl').replaceChildren(...figureRows(figures()));
  $('#result [data-do=again]').textContent = own ? t('result.again') : t('result.race');
  $('#result [data-do=title]').textContent = host.name ?? t('menus.title');
  $('#result .goals').replaceChildren();
  const sendable = shown.fidelity !== FIDELITY_RESULT && shown.source !== SOURCE_PILOT;
  const sending = sendable && isWon() && (isAnswer() || host.trying);
  $('#result [data-do=sendOn]').textContent = t(isAnswer() ? 'result.sendBack' : 'result.share');
  offerButtons('#result', {
    share: sendable && !sending,
    sendOn: sending,
    watchReplay: shown.fidelity !== FIDELITY_RESULT,
    again: shown.fidelity !== FIDELITY_RESULT,
    next: own && !isDaily() && !course.level && !course.ring,
    nextTrial: false,
  });
  $('#result [data-do=again]').classList.toggle('brass', !sending);
  if (course.level) showStars(course.level, own);
  setScreen('result');
}

// Only their pack can tell a Trial from any other level.
/** @type {(level: string, own: boolean) => Promise<void>} */
async function showStars(level, own) {
  const mine = shown;
  const trials = openedPack('trials') ?? (await loadPack('trials').catch(() => null));
  if (shown === mine) trials?.script.dressResult(level, own);
}

function finish() {
  if (run.host.uncounted) return run.host.back?.();
  engine.finish();
  readShown();
  host = run.host;
  // The C keeps only the start of a long seed.
  if (status.driver !== DRIVER_REPLAY) course.seed = run.seed;
  if (course.level && shown.source === SOURCE_PLAYER) afterKeeping(engine.countLevelRun(0));
  showResult(status.verdict);
}

function send() {
  const [name, time] = [courseName(course), isWon() ? clockText(shown.run.tally.clock, true) : ''];
  const words =
    shown.day && isWon()
      ? dailyText(course.seed, { ...shown, ...shown.run, ...shown.run.tally })
      : t(isWon() ? 'send.won' : 'send.unwon', { course: name, time });
  const parcel = {
    level: course.level,
    name,
    time,
    words,
    answering: isAnswer() ? host.invitation : undefined,
  };
  withPack('send', ({ script }) => script.openSend(parcel));
}

// The replay that the engine has been told to show, with no result screen before it.
export function sendShown() {
  readShown();
  send();
}

// A fall behind a gate.
function showFallen() {
  const lost = status.gold ? [element('em', {}, t('fallen.goldLost', { count: status.gold }))] : [];
  // With no hearts to lose, it was the clock that ran out.
  const late = !status.heartsMax;
  const needed = late
    ? [element('em', {}, t('fallen.needed', { time: clockText(status.medalTicks[0], true) }))]
    : [];
  $('#fallen h2').textContent = t(late ? 'fallen.late' : 'menus.fallen');
  $('#fallen p').replaceChildren(...needed, ...lost, t('fallen.about'));
  setScreen('fallen');
}

/** @param {number} slot of one of the player's ghosts */
export function showGhost(slot) {
  engine.showGhost(slot);
  readShown();
  showResult();
}

/** @param {Uint8Array} bytes of a replay. If they are refused, the player is told why. */
export function openReplay(bytes) {
  const fault = engine.openFile(bytes);
  sayFault(fault);
  if (fault) return;
  readShown();
  showResult();
}

/** @param {number} fault */
const sayFault = (fault) => notify('file', optionalText(`result.fault.${ReadStatusNames[fault]}`));

/** @param {File} file */
export async function openReplayFile(file) {
  if (file.size > REPLAY_MAX_SIZE) return sayFault(READ_TOO_BIG);
  openReplay(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
}

function saveFile() {
  const { bytes } = /** @type {import('#c').Bytes} */ (engine.shownFile());
  const file = new Blob([bytes], { type: 'application/octet-stream' });
  download(file, `${course.world}-${course.seed}`, 'plumb');
}

export function setUpResult() {
  watch(['phase'], () => {
    if (status.phase !== PHASE_HALTED) return;
    if (status.outcome || status.driver !== DRIVER_PLAYER) finish();
    else showFallen();
  });
  const picker = /** @type {HTMLInputElement} */ ($('#replay-file'));
  picker.onchange = async () => {
    if (picker.files?.[0]) await openReplayFile(picker.files[0]);
    picker.value = '';
  };
  addActions({
    finish,
    share: send,
    sendOn: send,
    saveReplay: saveFile,
    openReplay: () => picker.click(),
    next: () => startQuick({ ...course, seed: randomSeed() }, DRIVER_PLAYER),
    again() {
      noteCourse(course, host);
      engine.race();
      begin();
    },
    watchReplay() {
      noteCourse(course, host);
      engine.watch();
      play(false);
    },
  });
}
