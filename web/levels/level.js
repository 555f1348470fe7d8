// A level as the page holds one: the compact JSON that src/level/ writes.
import { LAYOUT_COMPACT } from '#c';
import { engine } from '../engine/engine.js';
import { t } from '../text/text.js';

/**
 * Its `json` is empty if it cannot be read, and its `error` if all is well.
 * @param {string | Uint8Array} file JSON or a text maze
 * @param {{checking?: boolean, layout?: number}} [how] whether to look for a way through
 */
export function readLevel(file, { checking = false, layout = LAYOUT_COMPACT } = {}) {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  const { title, error, ...facts } = /** @type {import('#c').LevelFacts} */ (
    engine.readLevel(bytes, layout, checking)
  );
  return { ...facts, ...title, error: error.text };
}

/** @typedef {ReturnType<typeof readLevel>} Level */

/** @param {import('#c').Bytes} text */
export const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

/** @param {{name: string}} level */
export const levelName = ({ name }) => name.trim() || t('levels.untitled');

// The levels on the shelf, the latest first.
export function shelvedLevels() {
  const all = [];
  for (let place = 0, row; (row = engine.shelfRow(place)); place = row.nextPlace) {
    const { key, changedAt, received, level, challenge } = row.item;
    const [json, link] = [level, challenge].map(textOf);
    all.push({ key, changedAt, received, json, link, bestClock: row.bestClock });
  }
  return all.sort((a, b) => b.changedAt - a.changedAt);
}

/** @typedef {ReturnType<typeof shelvedLevels>[number]} Shelved */

export const newShelfKey = () => engine.shelfNewKey(Math.floor(Math.random() * 2 ** 31));
