// The Daily's menu, which is of today unless another day has been picked from its calendar.
import { DRIVER_PILOT, DRIVER_PLAYER, EDITION, MedalNames, SECONDS_PER_DAY, TwistNames } from '#c';
import { $, element, figureRows, offerButtons } from '../dom.js';
import { engine } from '../engine/engine.js';
import { dateName, medalName } from '../text/names.js';
import { clockText, LANGUAGE, optionalText, t } from '../text/text.js';
import { startQuick } from './flow.js';
import { showGhost } from './result.js';
import { act, addActions, currentScreen, popScreen, pushScreen, watchScreen } from './screens.js';
import { dailyText, hideSharedText, share } from './share.js';

const DAY_MS = SECONDS_PER_DAY * 1000;
const WEEK = 7;
const FIRST_MONDAY = 4; // Days are counted from a Thursday.

let picked = 0; // A past day, or 0 for whichever is today.
let monthsBack = 0; // Of the calendar's page.
let drawnOn = 0;
let ticker = 0;

const chosenDay = () => picked || engine.today();

/** @type {(day: number, parts: Intl.DateTimeFormatOptions) => string} */
const dayText = (day, parts) =>
  new Date(day * DAY_MS).toLocaleDateString(LANGUAGE, { ...parts, timeZone: 'UTC' });

function untilMidnight() {
  const left = DAY_MS - 1 - (Date.now() % DAY_MS);
  return new Date(left).toISOString().slice(11, 19);
}

function drawMenu() {
  drawnOn = engine.today();
  const result = engine.dailyResult(chosenDay());
  const twist = `daily.twist.${TwistNames[engine.twist(chosenDay())]}`;
  const rows = [
    [t('daily.best'), result ? clockText(result.clock, true) : t('daily.unplayed')],
    result?.medal && [t('daily.medal'), medalName(result.medal)],
    [t('records.streak'), engine.streaks()?.streak],
    [t('daily.next'), untilMidnight()],
  ];
  $('#daily p').replaceChildren(
    element('em', {}, dateName(engine.date(chosenDay()))),
    t(picked ? 'daily.past' : 'daily.about'),
  );
  $('#twist').replaceChildren(
    element('em', {}, optionalText(`${twist}.name`)),
    optionalText(`${twist}.effect`),
  );
  $('#daily dl').replaceChildren(
    ...figureRows(/** @type {import('../dom.js').Figure[]} */ (rows.filter(Boolean))),
  );
  hideSharedText();
  offerButtons('#daily', { shareDaily: result?.edition === EDITION });
}

function countDown() {
  if (drawnOn === engine.today()) $('#daily dl :last-child > dd').textContent = untilMidnight();
  else drawMenu();
}

/** @param {number} day */
function dayButton(day) {
  const result = engine.dailyResult(day);
  const button = element(
    'button',
    { disabled: day > engine.today() },
    dayText(day, { day: 'numeric' }).replace(/\D/g, ''),
  );
  const date = dateName(engine.date(day));
  const earned = result && (medalName(result.medal) || t('daily.finished'));
  button.setAttribute('aria-label', earned ? t('daily.day', { date, result: earned }) : date);
  if (result) button.className = `done ${MedalNames[result.medal]}`;
  if (day === engine.today()) button.setAttribute('aria-current', 'date');
  button.onclick = () => {
    picked = day < engine.today() ? day : 0;
    popScreen();
  };
  return button;
}

/** @param {number} back The first day of the month that many before this one. */
function firstOfMonth(back) {
  const today = new Date(engine.today() * DAY_MS);
  return Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back) / DAY_MS;
}

/** @param {number} back */
function drawCalendar(back) {
  monthsBack = back;
  const first = firstOfMonth(back);
  const days = Array.from({ length: firstOfMonth(back - 1) - first }, (_, i) =>
    dayButton(first + i),
  );
  days[0].style.gridColumn = `${((first - FIRST_MONDAY) % WEEK) + 1}`;
  const weekdays = Array.from({ length: WEEK }, (_, i) =>
    element('small', {}, dayText(FIRST_MONDAY + i, { weekday: 'narrow' })),
  );
  $('#calendar b').textContent = dayText(first, { month: 'long', year: 'numeric' });
  $('#days').replaceChildren(...weekdays, ...days);
  $('[data-do=laterMonth]').toggleAttribute('disabled', back === 0);
}

/** @param {number} driver */
const start = (driver) =>
  startQuick(
    { world: 'daily', seed: engine.date(chosenDay()), difficulty: 0, edition: EDITION },
    driver,
  );

export function setUpDaily() {
  watchScreen(() => {
    clearInterval(ticker);
    if (currentScreen() !== 'daily') return;
    drawMenu();
    ticker = window.setInterval(countDown, 500);
  });
  addActions({
    daily() {
      picked = monthsBack = 0;
      pushScreen('daily');
    },
    calendar() {
      drawCalendar(monthsBack);
      pushScreen('calendar');
    },
    earlierMonth: () => drawCalendar(monthsBack + 1),
    laterMonth: () => drawCalendar(monthsBack - 1),
    playDaily: () => start(DRIVER_PLAYER),
    shareDaily() {
      const result = engine.dailyResult(chosenDay());
      if (result) share(dailyText(engine.date(result.day), result));
    },
    // The player's best run if it is still kept, and otherwise the autopilot's.
    watchDaily() {
      const slot = engine.dailyGhost(chosenDay());
      if (slot < 0) return start(DRIVER_PILOT);
      showGhost(slot);
      act('watchReplay');
    },
  });
}
