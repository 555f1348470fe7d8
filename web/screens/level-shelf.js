// Putting levels, and what has been won on them, into the save.
import { engine } from '../engine/engine.js';
import { newShelfKey, shelvedLevels } from '../levels/level.js';
import { t } from '../text/text.js';
import { notify } from './screens.js';

/** @type {() => void} */
let store = () => {};

/** @param {typeof store} storeSoon */
export const setUpLevelShelf = (storeSoon) => (store = storeSoon);

/**
 * Stores the save, and says so if the change did not fit in it.
 * @param {boolean} kept
 */
export function afterKeeping(kept) {
  notify('shelf', kept ? '' : t('levels.shelfFull'));
  store();
  return kept;
}

/** @type {(json: string, link: string) => void} One that is there already is not added again. */
export function shelveReceived(json, link) {
  const key = shelvedLevels().find((each) => each.json === json)?.key ?? newShelfKey();
  afterKeeping(engine.shelve(key, json, true, link));
}
