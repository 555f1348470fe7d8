// The form of a thing's options, made from the C's description of them.
import { WIRING_LISTENS } from '#c';
import { element } from '../dom.js';
import { numberText, optionalText } from '../text/text.js';
import { THINGS } from './catalogue.js';

/** @typedef {import('./draft.js').Thing} Thing */
/** @typedef {(changes: Partial<Thing>) => void} Change */

/** @type {(kind: string, word: string) => string} */
const wordFor = (kind, word) =>
  optionalText(`workshop.option.${kind}.${word}`) ||
  optionalText(`workshop.option.${word}`) ||
  word;

/** @type {(thing: Thing, name: string, usual: boolean, change: Change) => Element} */
function flag(thing, name, usual, change) {
  const input = element('input', { type: 'checkbox', checked: Boolean(thing[name] ?? usual) });
  input.onchange = () => change({ [name]: input.checked });
  return element('label', {}, element('span', {}, wordFor(thing.kind, name)), input);
}

/** @type {(thing: Thing, option: Omit<import('./catalogue.js').Option, 'choices' | 'hasChoices'>, change: Change) => Element} */
function slider(thing, { name, low, high, usual, scale }, change) {
  const unit = scale || 1;
  const value = thing[name] ?? usual / unit;
  const output = element('output', {}, numberText(value));
  const input = element('input', {
    type: 'range',
    name,
    min: low,
    max: high,
    value: Math.round(value * unit),
  });
  input.oninput = () => (output.value = numberText(input.valueAsNumber / unit));
  input.onchange = () => change({ [name]: input.valueAsNumber / unit });
  const words = element('span', {}, wordFor(thing.kind, name), output);
  return element('label', { className: 'slider' }, words, input);
}

/** @type {(thing: Thing, option: import('./catalogue.js').Option, change: Change) => Element} */
function choice(thing, { name, low, usual, choices }, change) {
  const labels = choices.slice(low).map((value) => {
    const checked = value === (thing[name] ?? choices[usual]);
    const onchange = () => change({ [name]: value });
    return element(
      'label',
      {},
      element('input', { type: 'radio', name: `option-${name}`, value, checked, onchange }),
      wordFor(thing.kind, value),
    );
  });
  const group = element('div', { className: 'choice' }, ...labels);
  group.setAttribute('role', 'radiogroup');
  group.setAttribute('aria-label', wordFor(thing.kind, name));
  return group;
}

/** @type {(thing: Thing, senders: number, change: Change) => Element[]} */
export function optionFields(thing, senders, change) {
  const { options, wiring, faces } = THINGS[thing.kind];
  const needs = {
    name: 'needs',
    low: 1,
    high: Math.max(senders, thing.needs ?? 1),
    usual: 1,
    scale: 0,
  };
  return [
    ...options.map((option) => {
      const { name, low, high, usual, scale, hasChoices } = option;
      if (hasChoices) return choice(thing, option, change);
      return !low && high === 1 && !scale
        ? flag(thing, name, usual > 0, change)
        : slider(thing, option, change);
    }),
    ...(faces && options.length ? [flag(thing, 'mirrored', false, change)] : []),
    ...(wiring === WIRING_LISTENS ? [flag(thing, 'inverted', false, change)] : []),
    ...(wiring === WIRING_LISTENS && needs.high > 1 ? [slider(thing, needs, change)] : []),
  ];
}
