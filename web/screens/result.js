// The result screen, for a run that has just ended or a replay from a file, and what it offers:
// another go, watching, saving and sharing.
import {
  BEST_CLOCK,
  BEST_ON_SEED,
  DRIVER_PILOT,
  DRIVER_PLAYER,
  DRIVER_REPLAY,
  MedalNames,
  OUTCOME_LOST,
  OUTCOME_WON,
  PHASE_HALTED,
  PLAYBACK_DIVERGED,
  PLAYBACK_GOING,
  PlaybackStatusNames,
  READ_TOO_BIG,
  ReadStatusNames,
  REPLAY_MAX_SIZE,
} from '#c';
import { $, element, figureRows, offerButtons } from '../dom.js';
import { engine, status, watch, worldNames } from '../engine/engine.js';
import { courseName } from '../text/names.js';
import { clockText, optionalText, t } from '../text/text.js';
import { begin, noteCourse, run } from './flow.js';
import { dailyFigures } from './records.js';
import { addActions, notify, setScreen } from './screens.js';

/** @typedef {import('../dom.js').Figure} Figure */

const shownSummary = () => /** @type {import('#c').Summary} */ (engine.shownSummary());

/** @param {number} medal */
const medalTitle = (medal) => optionalText(`result.medal.${MedalNames[medal]}`);

/** @type {import('#c').Summary} */
let shown;
let course = { world: '', seed: '', difficulty: 0 };
/** @type {'' | 'byPilot' | 'fromFile'} Whose run it is, if not the player's own. */
let source = '';
let broken = 0; // The records that it broke.

/** @returns {Figure[]} */
function splits() {
  const ends = [0, ...shown.splits];
  const legs = course.world === 'daily' ? shown.splits.slice(0, shown.tally.done) : [];
  return legs.map((end, i) => [
    optionalText(`worlds.daily.leg.${i + 1}`),
    clockText(end - ends[i], true),
  ]);
}

/** @returns {Figure[]} */
function figures() {
  const { outcome, medal } = shown;
  const { clock, gold, bestCombo, done, total, medalTicks } = shown.tally;
  const won = outcome === OUTCOME_WON;
  const best = !source && engine.best(shown.world, shown.difficulty);
  const toBeat = medalTicks[medal];
  const daily = course.world === 'daily';
  const rows = [
    [t('result.time'), clockText(clock, true)],
    ...splits(),
    !won &&
      total > 1 && [
        optionalText(`worlds.${course.world}.done`) || t('result.partsDone'),
        t('menus.outOf', { count: done, total }),
      ],
    won && toBeat && [medalTitle(medal + 1), clockText(toBeat, true)],
    !daily && [t('result.gold'), gold],
    bestCombo > 1 && [t('result.bestCombo'), t('hud.times', { count: bestCombo })],
    !daily && best && best.wins && [t('result.bestTime'), clockText(best.clock, true)],
    ...(daily && !source && run.day ? dailyFigures().slice(0, 2) : []),
  ];
  return /** @type {Figure[]} */ (rows.filter(Boolean));
}

/** @param {number} verdict */
function remark(verdict) {
  if (!shown.runsAgain) return t('result.otherRules');
  if (verdict === PLAYBACK_DIVERGED) return t('result.diverged');
  if (broken & BEST_CLOCK) return t('result.record');
  return broken & BEST_ON_SEED ? t('result.bestOnCourse') : source && t(`result.${source}`);
}

/** @param {number} verdict */
function showResult(verdict) {
  const won = medalTitle(shown.medal) || optionalText(`worlds.${course.world}.won`);
  const unwon = shown.outcome === OUTCOME_LOST ? t('menus.fallen') : t('result.ended');
  $('#result').dataset.verdict = verdict === PLAYBACK_GOING ? '' : PlaybackStatusNames[verdict];
  $('#result .medal').className =
    `medal ${shown.tally.medalTicks.at(-1) ? MedalNames[shown.medal] : 'gold'}`;
  $('#result .medal').hidden = shown.outcome !== OUTCOME_WON;
  $('#result h2').textContent = (shown.outcome === OUTCOME_WON && won) || unwon;
  $('#result p').replaceChildren(
    course.world ? courseName(course) : course.seed,
    element('em', {}, remark(verdict)),
  );
  $('#result dl').replaceChildren(...figureRows(figures()));
  $('#result [data-do=again]').textContent = source ? t('result.race') : t('result.again');
  $('#share-text').hidden = true;
  offerButtons('#result', {
    share: course.world === 'daily' && shown.outcome === OUTCOME_WON && !source,
    watchReplay: shown.runsAgain,
    again: shown.runsAgain,
    next: !source && course.world !== 'daily',
  });
  setScreen('result');
}

function finish() {
  if (status.driver !== DRIVER_REPLAY) {
    broken = engine.finish(run.day);
    shown = shownSummary();
    course = { ...run };
    source = status.driver === DRIVER_PILOT ? 'byPilot' : '';
  }
  showResult(status.verdict);
}

async function openFile() {
  const picker = /** @type {HTMLInputElement} */ ($('#replay-file'));
  const file = picker.files?.[0];
  if (!file) return;
  let fault = READ_TOO_BIG;
  if (file.size <= REPLAY_MAX_SIZE) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    fault = engine.openFile(bytes);
  }
  picker.value = '';
  notify('file', optionalText(`result.fault.${ReadStatusNames[fault]}`));
  if (fault) return;
  shown = shownSummary();
  const seed = engine.shownSeed();
  course = { world: worldNames[shown.world], seed, difficulty: shown.difficulty };
  source = 'fromFile';
  broken = 0;
  showResult(PLAYBACK_GOING);
}

function saveFile() {
  const { bytes } = /** @type {import('#c').FileContents} */ (engine.shownFile());
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  const name = `${course.world ?? 'run'}-${course.seed}`
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 48);
  element('a', { href, download: `${name}.plumb` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// By the share sheet, the clipboard or selectable text: the first that the page is allowed.
async function share() {
  const lines = splits().map((split) => split.join(' '));
  const text = [
    t('result.shared', { date: course.seed }),
    ...lines,
    t('result.total', { time: clockText(shown.tally.clock, true) }),
  ].join('\n');
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify('share', t('result.copied'));
  } catch {
    const area = /** @type {HTMLTextAreaElement} */ ($('#share-text'));
    area.hidden = false;
    area.value = text;
    area.focus();
    area.select();
  }
}

export function setUpResult() {
  watch(['phase'], () => {
    if (status.phase !== PHASE_HALTED) return;
    if (status.outcome || status.driver !== DRIVER_PLAYER) finish();
    else setScreen('fallen');
  });
  $('#replay-file').onchange = openFile;
  addActions({
    finish,
    share,
    saveReplay: saveFile,
    openReplay: () => $('#replay-file').click(),
    again() {
      noteCourse(course);
      engine.openAgain(true);
      begin();
    },
    watchReplay() {
      noteCourse(course);
      engine.openPlayback();
      begin();
    },
  });
}
