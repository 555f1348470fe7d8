// Every word that a player sees comes from here. The messages are in en/, a file for each area:
// "hearts" in en/hud.json is t('hud.hearts').
//
// A {name} in a message is filled from the values, and a number is written as the language writes
// it. A message such as {"one": "{count} room", "other": "{count} rooms"} is chosen by `count`.
import { TICKS_PER_SECOND } from '#c';
import english from '#english';

/** @typedef {keyof typeof english} Key */
/** @typedef {Record<string, string | number>} Values */

export let LANGUAGE = 'en';

/** @type {Record<string, string | Record<string, string>>} */
let messages = english;

// Each takes milliseconds to make, so neither is made before it is needed.
/** @type {Intl.NumberFormat | undefined} */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/**
 * @param {string} code
 * @param {typeof messages} translated a file of translations/. English stands in for what it lacks
 */
export function useLanguage(code, translated) {
  LANGUAGE = code;
  messages = { ...english, ...translated };
  numbers = plurals = undefined;
}

/** @param {number} number */
export const numberText = (number) => (numbers ??= new Intl.NumberFormat(LANGUAGE)).format(number);

/** @param {number} count */
const pluralForm = (count) => (plurals ??= new Intl.PluralRules(LANGUAGE)).select(count);

/**
 * For a key that is put together as the game runs, and may have no message: then it gives ''.
 * @param {string} key
 * @param {Values} [values]
 */
export function optionalText(key, values = {}) {
  const message = messages[key] ?? '';
  const form =
    typeof message === 'string'
      ? message
      : (message[pluralForm(Number(values.count))] ?? message.other);
  return form.replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? numberText(value) : value;
  });
}

/** @type {(key: Key, values?: Values) => string} The type checker refuses a key with no message. */
export const t = optionalText;

/** @param {number} ticks */
const hundredthsOf = (ticks) => Math.floor((Math.abs(ticks) * 100) / TICKS_PER_SECOND);

/** @type {(hundredths: number, exactly?: boolean) => string} */
function timeText(hundredths, exactly) {
  /** @param {number} value */
  const two = (value) => String(Math.floor(value)).padStart(2, '0');
  const whole = `${Math.floor(hundredths / 6000)}:${two((hundredths / 100) % 60)}`;
  return exactly ? `${whole}.${two(hundredths % 100)}` : whole;
}

/**
 * As 1:05, or exactly, as 1:05.25.
 * @param {number} ticks
 * @param {boolean} [exactly]
 */
export const clockText = (ticks, exactly) =>
  (ticks < 0 ? '−' : '') + timeText(hundredthsOf(ticks), exactly);

/** @type {(from: number, to: number) => string} Between two clocks as they are shown, so that it adds up. */
export const gapText = (from, to) =>
  timeText(Math.abs(hundredthsOf(to) - hundredthsOf(from)), true);
