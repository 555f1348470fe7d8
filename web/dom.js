// The few ways in which the page's modules touch the document. Text only ever goes in as text.
import { ICONS } from './icons.js';
import { numberText, optionalText } from './text/text.js';

/**
 * The element that `selector` names, which index.html must have.
 * @param {string} selector
 */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const $$ = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} name a key of ICONS
 * @param {string} [classes]
 */
export function icon(name, classes = '') {
  const holder = document.createElement('div');
  holder.innerHTML = `<svg class="icon ${name}-icon ${classes}" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return holder.children[0];
}

/** @type {WeakMap<Element, Text>} */
const words = new WeakMap();

/** @param {Element} holder Its words come after whatever it holds in the markup. */
function wordsOf(holder) {
  const text = words.get(holder) ?? holder.appendChild(new Text());
  words.set(holder, text);
  return text;
}

/**
 * Gives the elements within `root` the words and icons that their data- attributes name. It is
 * called again when the language changes.
 * @param {ParentNode} root
 */
export function dress(root) {
  for (const each of root.querySelectorAll('*')) {
    const { text, label, placeholder, icon: picture } = /** @type {HTMLElement} */ (each).dataset;
    if (text) wordsOf(each).data = optionalText(text);
    if (label) each.setAttribute('aria-label', optionalText(label));
    if (placeholder) each.setAttribute('placeholder', optionalText(placeholder));
    if (picture && !each.querySelector(':scope > .icon')) each.prepend(icon(picture));
  }
}

/** @type {(file: Blob, name: string, extension: string) => void} The name may be anyone's text. */
export function download(file, name, extension) {
  const href = URL.createObjectURL(file);
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 48);
  element('a', { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(tag: 'b' | 'small' | 'span', key: string) => HTMLElement} Its words follow the language. */
export function labelled(tag, key) {
  const made = element(tag, {});
  made.dataset.text = key;
  wordsOf(made).data = optionalText(key);
  return made;
}

/** @typedef {[label: string, value: string | number]} Figure */

/**
 * The rows of a <dl>.
 * @param {Figure[]} figures
 */
export const figureRows = (figures) =>
  figures.map(([label, value]) =>
    element(
      'div',
      {},
      element('dt', {}, label),
      element('dd', {}, typeof value === 'number' ? numberText(value) : value),
    ),
  );

/**
 * Shows or hides every button whose data-do is a key of `offered`, within `scope`.
 * @param {string} scope
 * @param {Record<string, unknown>} offered
 */
export function offerButtons(scope, offered) {
  for (const [action, shown] of Object.entries(offered)) {
    $(`${scope} [data-do=${action}]`).hidden = !shown;
  }
}
