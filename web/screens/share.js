// Sending a result to a friend.
import { $ } from '../dom.js';
import { medalName } from '../text/names.js';
import { clockText, gapText, optionalText, t } from '../text/text.js';
import { notify } from './screens.js';

/**
 * The time of each leg of a Daily that was finished.
 * @param {number[]} splits the clock at the end of each, and then zeros
 * @returns {import('../dom.js').Figure[]}
 */
export const legFigures = (splits) =>
  splits
    .filter(Boolean)
    .map((end, i) => [optionalText(`worlds.daily.leg.${i + 1}`), gapText(splits[i - 1] ?? 0, end)]);

/** @type {(date: string, result: {onTime: unknown, clock: number, splits: number[], medal: number}) => string} */
export function dailyText(date, { onTime, clock, splits, medal }) {
  const total = { time: clockText(clock, true), medal: medalName(medal) };
  return [
    t(onTime ? 'share.daily' : 'share.dailyLate', { date }),
    ...legFigures(splits).map((leg) => leg.join(' ')),
    t(medal ? 'share.totalWithMedal' : 'share.total', total),
  ].join('\n');
}

const area = /** @type {HTMLTextAreaElement} */ ($('#share-text'));

export const hideSharedText = () => (area.hidden = true);

/**
 * By the share sheet, the clipboard or selectable text: the first that the page is allowed.
 * @param {string} text
 */
export async function share(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or it is still open from the last tap.
    if (['AbortError', 'InvalidStateError'].includes(/** @type {Error} */ (error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify('share', t('share.copied'));
  } catch {
    $('dialog[open] dl')?.after(area);
    Object.assign(area, { hidden: false, value: text });
    area.focus();
    area.select();
  }
}
