// The Trials themselves, from levels/trials/, and what the save holds of each.
import { STAR_FINISH, STAR_GOLD, STAR_PAR, TICKS_PER_SECOND, TRIALS_PER_RING } from '#c';
import { element, icon } from '../dom.js';
import { readLevel } from '../levels/level.js';
import { openedPack } from '../packs.js';
import { trialWords } from '../text/names.js';
import { clockText, LANGUAGE, t } from '../text/text.js';

/** @typedef {import('../levels/level.js').Level & {number: number}} Trial */

export const STARS = [STAR_FINISH, STAR_GOLD, STAR_PAR];

/** @type {Trial[] | undefined} */
let trials;

let spoken = '';

export function allTrials() {
  if (trials && spoken === LANGUAGE) return trials;
  spoken = LANGUAGE;
  return (trials = Object.values(openedPack('trials')?.files ?? {}).map((file, i) => {
    const level = readLevel(file);
    return { ...level, ...trialWords(i + 1, level), number: i + 1 };
  }));
}

/** @param {number} number */
export const ringOf = (number) => Math.ceil(number / TRIALS_PER_RING);

/** @param {number} stars a mask */
export const countStars = (stars) => STARS.filter((star) => stars & star).length;

/** @param {number} stars a mask */
export const starRow = (stars) =>
  element(
    'span',
    { className: 'stars' },
    ...STARS.map((star) => icon('prize', stars & star ? 'won' : '')),
  );

/**
 * Each star, over what it asks.
 * @param {Trial} trial
 * @param {number} stars
 * @param {number} [fresh] those that have just been won
 */
export function starGoals({ gold, parTicks }, stars, fresh = 0) {
  const goals = [
    t('trials.goal.finish'),
    t('trials.goal.gold', { count: gold }),
    t('trials.goal.par', { time: clockText(parTicks, parTicks % TICKS_PER_SECOND > 0) }),
  ];
  return STARS.map((star, i) => {
    const item = element(
      'li',
      { className: fresh & star ? 'fresh' : '' },
      icon('prize', stars & star ? 'won' : ''),
      goals[i],
    );
    item.setAttribute(
      'aria-label',
      t(stars & star ? 'trials.goal.won' : 'trials.goal.open', { goal: goals[i] }),
    );
    return item;
  });
}
