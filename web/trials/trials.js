// The Trials' pack: their screen, a card for each, and their part of the result.
import { DRIVER_PILOT, DRIVER_PLAYER, TRIALS_OPEN_AHEAD, TRIALS_PER_RING } from '#c';
import { $, element, figureRows, icon, offerButtons } from '../dom.js';
import { engine } from '../engine/engine.js';
import { matchScreen, paintLevel } from '../levels/plan.js';
import { thumbnail } from '../levels/thumbnails.js';
import { begin, openLevel, run } from '../screens/flow.js';
import { afterKeeping } from '../screens/level-shelf.js';
import { addActions, pushScreen } from '../screens/screens.js';
import { showTitle } from '../screens/title.js';
import { ringName } from '../text/names.js';
import { clockText, numberText, t } from '../text/text.js';
import { allTrials, countStars, ringOf, starGoals, starRow, STARS } from './list.js';
import { offerRematch } from './rematch.js';

export { allTrials };

/** @typedef {import('./list.js').Trial} Trial */

const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];

/** @type {Trial} The one on the card, or last played. */
let chosen;
/** @type {Map<Trial, HTMLCanvasElement>} */
const pictures = new Map();

/** @param {string} json */
export const trialOf = (json) => allTrials().find((trial) => trial.json === json);

/** @param {Trial[]} trials */
const starTotal = (trials) => ({
  count: trials.reduce((sum, { number }) => sum + countStars(engine.trialStars(number)), 0),
  total: trials.length * STARS.length,
});

/** @param {Trial} trial */
const isOpen = ({ number }) => number <= engine.lastOpenTrial();

/** @param {number} ring */
const trialsIn = (ring) => allTrials().filter(({ number }) => ringOf(number) === ring);

function suggested() {
  const unfinished = allTrials().filter(
    (trial) => isOpen(trial) && !engine.trialStars(trial.number),
  );
  return unfinished[0] ?? allTrials()[0];
}

/** @param {Trial} trial */
function tile(trial) {
  const { number, name } = trial;
  const stars = engine.trialStars(number);
  if (!pictures.has(trial)) pictures.set(trial, thumbnail(trial));
  const button = element(
    'button',
    { disabled: !isOpen(trial), onclick: () => showCard(trial) },
    /** @type {Node} */ (pictures.get(trial)),
    element('b', {}, numberText(number)),
    isOpen(trial) ? starRow(stars) : icon('lock'),
    element('small', {}, name),
  );
  button.classList.toggle('next', trial === suggested() && !stars);
  button.dataset.trial = `${number}`;
  button.setAttribute('aria-label', t('trials.tile', { number, name, count: countStars(stars) }));
  return button;
}

/** @param {number} ring */
function showRing(ring) {
  const trials = trialsIn(ring);
  $('#trials').dataset.ring = `${ring}`;
  $('#trials h3').replaceChildren(
    ringName(ring),
    element('span', {}, icon('prize', 'won'), t('menus.outOf', starTotal(trials))),
  );
  offerRematch(ring, { ...FROM_SCREEN, back: () => returnTo(trials[0]) });
  $('#trial-tiles').replaceChildren(...trials.map(tile));
  $('#trials p').textContent = trials.every(isOpen)
    ? ''
    : t('trials.opening', { count: TRIALS_OPEN_AHEAD });
}

/** @type {(ring: number, checked: boolean) => Element} */
function ringTab(ring, checked) {
  const input = element('input', {
    type: 'radio',
    name: 'trial-ring',
    value: ring,
    checked,
    onchange: () => showRing(ring),
  });
  input.setAttribute('aria-label', ringName(ring));
  const label = element('label', {}, input, NUMERALS[ring - 1]);
  const { count, total } = starTotal(trialsIn(ring));
  label.style.setProperty('--won', `${count / total}`);
  return label;
}

export function showTrials(trial = suggested()) {
  const ring = ringOf(trial.number);
  const rings = Math.ceil(allTrials().length / TRIALS_PER_RING);
  $('#trials .choice').replaceChildren(
    ...Array.from({ length: rings }, (_, i) => ringTab(i + 1, i + 1 === ring)),
  );
  $('#trials output').replaceChildren(
    icon('prize', 'won'),
    numberText(starTotal(allTrials()).count),
  );
  showRing(ring);
  pushScreen('trials');
  $(`[data-trial="${trial.number}"]`).focus();
}

/** @param {Trial} trial */
function showCard(trial) {
  chosen = trial;
  const { number, name, hint, json } = trial;
  const [stars, best] = [engine.trialStars(number), engine.trialBest(number, json)];
  $('#trial h3').textContent = t('trials.place', { number, ring: ringName(ringOf(number)) });
  $('#trial h2').textContent = name;
  $('#trial p').textContent = hint;
  $('#trial .goals').replaceChildren(...starGoals(trial, stars));
  $('#trial dl').replaceChildren(
    ...figureRows(best ? [[t('trials.ghost'), clockText(best, true)]] : []),
  );
  pushScreen('trial');
  paintLevel(matchScreen(/** @type {HTMLCanvasElement} */ ($('#trial canvas'))), trial);
}

/** @param {Trial} trial */
function returnTo(trial) {
  showTitle();
  showTrials(trial);
}

/** @type {import('../screens/flow.js').Host} */
const FROM_SCREEN = { name: t('trials.heading'), back: () => returnTo(chosen) };

/**
 * Opens a Trial, whether or not the screen has come to it yet. False if there is none of that number.
 * @param {number} number
 */
export function openTrial(number, host = FROM_SCREEN, driver = DRIVER_PLAYER) {
  const trial = allTrials()[number - 1];
  if (!trial) return false;
  chosen = trial;
  openLevel(trial.json, { trial: number, driver });
  run.host = host;
  return true;
}

/** @type {(...how: Parameters<typeof openTrial>) => void} */
function start(...how) {
  if (openTrial(...how)) begin();
}

/**
 * If the result is of a Trial, counts the run and shows its stars.
 * @param {string} json
 * @param {boolean} counts whether the player has just played it
 */
export function dressResult(json, counts) {
  const trial = trialOf(json);
  if (!trial) return;
  chosen = trial;
  const [before, earned] = [engine.trialStars(trial.number), engine.shownStars()];
  if (counts) afterKeeping(engine.countLevelRun(trial.number));
  $('#result .medal').hidden = true;
  $('#result .goals').replaceChildren(
    ...starGoals(trial, counts ? before | earned : earned, counts ? earned & ~before : 0),
  );
  if (earned)
    $('#result h2').textContent = t(
      earned === STARS.reduce((a, b) => a | b) ? 'trials.perfect' : 'trials.passed',
    );
  if (!counts || !earned || run.host !== FROM_SCREEN || trial.number === allTrials().length) return;
  offerButtons('#result', { nextTrial: true });
  $('#result [data-do=again]').classList.remove('brass');
}

addActions({
  playTrial: () => start(chosen.number),
  watchTrial: () => start(chosen.number, FROM_SCREEN, DRIVER_PILOT),
  nextTrial: () => start(chosen.number + 1),
});
