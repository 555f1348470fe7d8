// The result screen, for a run that has just ended or a replay that was opened, and what it offers:
// another go, watching, saving and sharing.
import {
  BEST_CLOCK,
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
  SOURCE_PLAYER,
  SourceNames,
} from '#c';
import { $, element, figureRows, offerButtons } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { courseName } from '../text/names.js';
import { clockText, gapText, optionalText, t } from '../text/text.js';
import { begin, courseFrom, noteCourse, play, randomSeed, run, startQuick } from './flow.js';
import { addActions, notify, setScreen } from './screens.js';
import { dailyText, hideSharedText, legFigures, share } from './share.js';

/** @typedef {import('../dom.js').Figure} Figure */

/** @param {number} medal */
const medalTitle = (medal) => optionalText(`result.medal.${MedalNames[medal]}`);

/** @type {import('#c').Summary & import('#c').Standing} */
let shown;
/** @type {import('./flow.js').Course} */
let course;

function readShown() {
  shown = /** @type {typeof shown} */ ({ ...engine.shownSummary(), ...engine.shownStanding() });
  course = courseFrom(shown.run.course);
}

const isWon = () => shown.run.outcome === OUTCOME_WON;
const isDaily = () => WORLDS[course.world]?.dated;

/** @returns {Figure[]} */
function figures() {
  const { medal, gold, courseBest, rivalClock, challenged } = shown;
  const { clock, bestCombo, done, total, medalTicks } = shown.run.tally;
  const toBeat = medalTicks[medal];
  const rows = [
    [t('result.time'), clockText(clock, true)],
    ...(isDaily() ? legFigures(shown.run.splits) : []),
    !isWon() &&
      total > 1 && [
        optionalText(`worlds.${course.world}.done`) || t('result.partsDone'),
        t('menus.outOf', { count: done, total }),
      ],
    challenged && rivalClock && [t('result.rivalTime'), clockText(rivalClock, true)],
    isWon() && toBeat && [medalTitle(medal + 1), clockText(toBeat, true)],
    !isDaily() && [t('result.gold'), gold],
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
  if (shown.broken & BEST_CLOCK) return t('result.record');
  return shown.broken & BEST_ON_COURSE ? t('result.bestOnCourse') : '';
}

/** @param {number} verdict */
function remarks(verdict) {
  if (shown.fidelity === FIDELITY_RESULT) return [t('result.otherRules')];
  if (verdict === PLAYBACK_DIVERGED) return [t('result.diverged')];
  return [
    optionalText(`result.source.${SourceNames[shown.source]}`),
    shown.fidelity === FIDELITY_TRACK ? t('result.byTrack') : '',
    raceRemark(),
    recordRemark(),
  ].filter(Boolean);
}

function showResult(verdict = PLAYBACK_GOING) {
  const { outcome, tally } = shown.run;
  const own = shown.source === SOURCE_PLAYER;
  const won = medalTitle(shown.medal) || optionalText(`worlds.${course.world}.won`);
  const unwon = outcome === OUTCOME_LOST ? t('menus.fallen') : t('result.ended');
  $('#result').dataset.verdict = verdict === PLAYBACK_GOING ? '' : PlaybackStatusNames[verdict];
  $('#result .medal').className =
    `medal ${tally.medalTicks.at(-1) ? MedalNames[shown.medal] : 'gold'}`;
  $('#result .medal').hidden = !isWon();
  $('#result h2').textContent = (isWon() && won) || unwon;
  $('#result p').replaceChildren(
    courseName(course),
    ...remarks(verdict).map((remark) => element('em', {}, remark)),
  );
  $('#result dl').replaceChildren(...figureRows(figures()));
  $('#result [data-do=again]').textContent = own ? t('result.again') : t('result.race');
  hideSharedText();
  offerButtons('#result', {
    share: shown.day && isWon(),
    watchReplay: shown.fidelity !== FIDELITY_RESULT,
    again: shown.fidelity !== FIDELITY_RESULT,
    next: own && !isDaily(),
  });
  setScreen('result');
}

function finish() {
  engine.finish();
  readShown();
  // The C keeps only the start of a long seed.
  if (status.driver !== DRIVER_REPLAY) course.seed = run.seed;
  showResult(status.verdict);
}

// A fall behind a gate.
function showFallen() {
  const lost = status.gold ? [element('em', {}, t('fallen.goldLost', { count: status.gold }))] : [];
  $('#fallen p').replaceChildren(...lost, t('fallen.about'));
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
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  const name = `${course.world}-${course.seed}`.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 48);
  element('a', { href, download: `${name}.plumb` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
    share: () => share(dailyText(course.seed, { ...shown, ...shown.run, ...shown.run.tally })),
    saveReplay: saveFile,
    openReplay: () => picker.click(),
    next: () => startQuick({ ...course, seed: randomSeed() }, DRIVER_PLAYER),
    again() {
      noteCourse(course);
      engine.race();
      begin();
    },
    watchReplay() {
      noteCourse(course);
      engine.watch();
      play(false);
    },
  });
}
