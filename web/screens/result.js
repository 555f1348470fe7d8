// The result screen, for a run that has just ended or a replay from a file, and what it offers:
// another go, watching, saving and sharing.
import { $, element, figureRows, offerButtons } from '../dom.js';
import {
  HALTED,
  LOST,
  PILOT,
  PLAYER,
  post,
  readStruct,
  readText,
  REPLAY,
  status,
  TALLY,
  wasm,
  watch,
  WON,
  worldNames,
} from '../engine/engine.js';
import { begin, courseName, noteCourse, run } from './flow.js';
import { bestOf, dailyFigures } from './records.js';
import { addActions, notify, setScreen } from './screens.js';
import { clockText, DAILY_LEGS, MEDALS, WORLDS } from '../text/words.js';

/** @typedef {import('../dom.js').Figure} Figure */

// A Summary, in app/status.h.
// prettier-ignore
const SUMMARY = {
  world: 0, runsAgain: 0, outcome: 0, medal: 0, difficulty: 0,
  ...TALLY,
  split1: 0, split2: 0, split3: 0, split4: 0,
};
const [BEST_CLOCK, BEST_ON_SEED] = [1, 8]; // save/profile.h
const VERDICTS = ['', 'agreed', 'diverged']; // record/playback.h
const TOO_BIG = 4;

// By ReadStatus, in record/envelope.h.
const FILE_FAULTS = [
  '',
  'That file is not a Plumb replay.',
  'That replay is damaged.',
  'That replay is from a newer version of Plumb.',
  'That file is too big to be a replay.',
];

let shown = SUMMARY;
let course = { world: '', seed: '', difficulty: 0 };
let source = ''; // Whose run it is, if not the player's own.
let broken = 0; // The records that it broke.

/** @returns {Figure[]} */
function splits() {
  const ends = [0, shown.split1, shown.split2, shown.split3, shown.split4];
  const legs = course.world === 'daily' ? DAILY_LEGS.slice(0, shown.done) : [];
  return legs.map((leg, i) => [leg, clockText(ends[i + 1] - ends[i], true)]);
}

/** @returns {Figure[]} */
function figures() {
  const { outcome, medal, clock, gold, bestCombo, done, total } = shown;
  const won = outcome === WON;
  const best = !source && bestOf(shown.world, shown.difficulty);
  const toBeat = [shown.forBronze, shown.forSilver, shown.forGold][medal];
  const daily = course.world === 'daily';
  const rows = [
    ['Time', clockText(clock, true)],
    ...splits(),
    !won && total > 1 && [`${WORLDS[course.world]?.unit ?? 'Part'}s done`, `${done} of ${total}`],
    won && toBeat && [`${MEDALS[medal + 1]} medal`, clockText(toBeat, true)],
    !daily && ['Gold', gold],
    bestCombo > 1 && ['Best combo', `×${bestCombo}`],
    !daily && best && best.wins && ['Best time', clockText(best.clock, true)],
    ...(daily && !source && run.day ? dailyFigures().slice(0, 2) : []),
  ];
  return /** @type {Figure[]} */ (rows.filter(Boolean));
}

function remark() {
  if (!shown.runsAgain) return 'It was played under other rules, and cannot be run again.';
  if ($('#result').dataset.verdict === 'diverged') return 'It did not run again as recorded.';
  if (broken & BEST_CLOCK) return 'A new record.';
  return broken & BEST_ON_SEED ? 'Your best on this course.' : source;
}

/** @param {number} verdict */
function showResult(verdict) {
  const world = WORLDS[course.world];
  const medal = MEDALS[shown.medal];
  const unwon = shown.outcome === LOST ? 'Fallen' : 'Run ended';
  $('#result').dataset.verdict = VERDICTS[verdict];
  $('#result .medal').className = `medal ${shown.forGold ? medal.toLowerCase() : 'gold'}`;
  $('#result .medal').hidden = shown.outcome !== WON;
  $('#result h2').textContent =
    (shown.outcome === WON && (medal ? `${medal} medal` : world?.won)) || unwon;
  $('#result p').replaceChildren(
    world ? courseName(course) : course.seed,
    element('em', {}, remark()),
  );
  $('#result dl').replaceChildren(...figureRows(figures()));
  $('#result [data-do=again]').textContent = source ? 'Race it' : 'Again';
  $('#share-text').hidden = true;
  offerButtons('#result', {
    share: course.world === 'daily' && shown.outcome === WON && !source,
    watchReplay: shown.runsAgain,
    again: shown.runsAgain,
    next: !source && course.world !== 'daily',
  });
  setScreen('result');
}

function finish() {
  if (status.driver !== REPLAY) {
    broken = wasm._plumb_finish(run.day);
    shown = readStruct(wasm._plumb_shown_summary(), SUMMARY);
    course = { ...run };
    source = status.driver === PILOT ? 'Played by the autopilot.' : '';
  }
  showResult(status.verdict);
}

async function openFile() {
  const picker = /** @type {HTMLInputElement} */ ($('#replay-file'));
  const file = picker.files?.[0];
  if (!file) return;
  let fault = TOO_BIG;
  if (file.size <= wasm._plumb_file_limit()) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    post(bytes);
    fault = wasm._plumb_open_file(bytes.length);
  }
  picker.value = '';
  notify('file', FILE_FAULTS[fault]);
  if (fault) return;
  shown = readStruct(wasm._plumb_shown_summary(), SUMMARY);
  const seed = readText(wasm._plumb_shown_seed());
  course = { world: worldNames[shown.world], seed, difficulty: shown.difficulty };
  source = 'From a replay file.';
  broken = 0;
  showResult(0);
}

function saveFile() {
  const start = wasm._plumb_shown_bytes();
  const bytes = wasm.HEAPU8.slice(start, start + wasm._plumb_shown_size());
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
    `Plumb Daily ${course.seed}`,
    ...lines,
    `Total ${clockText(shown.clock, true)}`,
  ].join('\n');
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify('share', 'Copied.');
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
    if (status.phase !== HALTED) return;
    if (status.outcome || status.driver !== PLAYER) finish();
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
      wasm._plumb_open_again(true);
      begin();
    },
    watchReplay() {
      noteCourse(course);
      wasm._plumb_open_playback();
      begin();
    },
  });
}
