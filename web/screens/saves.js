// The part of the settings that moves the save, begins a new labyrinth and goes back to an earlier
// one, and the question that comes before any of those drops a labyrinth.
import { READ_NEWER, READ_OK, READ_TOO_BIG } from '#c';
import { $, element } from '../dom.js';
import { appleHome, isFleeting, openOwnTab } from '../storage/home.js';
import { isPlayed, SHELF_SIZE } from '../storage/shelf.js';
import { saveFromText, saveToText, TEXT_LIMIT } from '../storage/text.js';
import { LANGUAGE, t } from '../text/text.js';
import { addActions, currentScreen, notify, popScreen, pushScreen } from './screens.js';
import { changeSetting, settings } from './settings.js';
import { showTitle } from './title.js';

/** @typedef {import('../storage/shelf.js').Shelved} Shelved */

const area = /** @type {HTMLTextAreaElement} */ ($('#save-text'));
const picker = /** @type {HTMLInputElement} */ ($('#save-file'));

/** @type {import('../storage/storage.js').Storage} */
let storage;
let agreed = async () => {}; // What the open question would do.

/** @param {string} words */
function say(words) {
  if (currentScreen() !== 'settings') return notify('file', words);
  $('#save-result').textContent = words;
  $('#save-result').scrollIntoView({ block: 'nearest' });
}

/** @param {import('../storage/text.js').Fault | 'newer' | 'noRoom' | 'unreadable'} fault */
const refuse = (fault) => say(t('saves.refused', { reason: t(`saves.faults.${fault}`) }));

/** @param {Shelved} labyrinth */
const describe = ({ time, rooms, seals }) => [
  element('b', {}, `${t('saves.rooms', { count: rooms })} · ${t('saves.seals', { count: seals })}`),
  element(
    'small',
    {},
    new Date(time).toLocaleString(LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' }),
  ),
];

/** @type {(topic: 'renew' | 'replace', dropped: Shelved[], change: () => Promise<void>) => void} */
function ask(topic, dropped, change) {
  $('#renew h2').textContent = t(`saves.${topic}.heading`);
  $('#renew p').textContent = t(`saves.${topic}.about`);
  $('#renew [data-do=renew]').textContent = t(`saves.${topic}.confirm`);
  $('#dropped').hidden = dropped.length === 0;
  $('#dropped').replaceChildren(
    element('p', {}, t('saves.dropping', { count: dropped.length, size: SHELF_SIZE })),
    ...dropped.map((each) => element('div', { className: 'shelved' }, ...describe(each))),
  );
  agreed = change;
  pushScreen('renew');
}

async function askRenew() {
  const { overflow } = await storage.preview();
  ask('renew', overflow, () => storage.take(undefined, overflow).then(showTitle));
}

/** @param {Uint8Array} bundle an export, or a labyrinth from the shelf */
async function load(bundle) {
  const { status, overflow } = await storage.preview(bundle);
  if (status === READ_TOO_BIG) return refuse('noRoom');
  if (status !== READ_OK) return refuse(status === READ_NEWER ? 'newer' : 'damaged');
  async function change() {
    await storage.take(bundle, overflow);
    closeText();
    say(t(storage.saving || isFleeting() ? 'saves.loaded' : 'saves.loadedUnsaved'));
  }
  return overflow.length > 0 ? ask('replace', overflow, change) : change();
}

/** @param {string} text */
async function importText(text) {
  const bundle = saveFromText(text);
  return typeof bundle === 'string' ? refuse(bundle) : load(bundle);
}

/** @param {File} file */
export async function openSaveFile(file) {
  if (file.size > TEXT_LIMIT) return refuse('tooBig');
  return file.text().then(importText, () => refuse('unreadable'));
}

/** @param {string} text an export, or none to make room for pasting one */
function openText(text) {
  Object.assign(area, { hidden: false, value: text, readOnly: text !== '' });
  area.focus();
  area.select();
  area.scrollTop = 0;
}

function closeText() {
  Object.assign(area, { hidden: true, value: '', readOnly: false });
  $('#save-result').textContent = '';
}

function exportFile() {
  const href = URL.createObjectURL(
    new Blob([saveToText(storage.export())], { type: 'text/plain' }),
  );
  element('a', {
    href,
    download: `plumb-save-${new Date().toISOString().slice(0, 10)}.txt`,
  }).click();
  say(t('saves.fileExported'));
}

// Call whenever the save may have changed under the panel. An export never outlives its save.
export function refreshSaves() {
  if (!storage) return;
  if (area.readOnly) closeText();
  const rows = storage.shelf().map((labyrinth) => {
    const button = element('button', {
      className: 'shelved',
      onclick: () => load(labyrinth.bundle),
    });
    button.append(...describe(labyrinth), element('span', {}, t('saves.goBack')));
    return button;
  });
  $('#shelf').hidden = rows.length === 0;
  $('#shelf').replaceChildren($('#shelf h3'), ...rows);
}

// An app installed on iOS cannot see what was saved in Safari, and no page can carry it across.
function adviseOnInstalling() {
  const [home, played] = [appleHome(), isPlayed(storage.journey())];
  $('#save-advice').textContent = home && t(`saves.install.${home}`);
  if (!home || settings.toldOfInstalling || played !== (home === 'tab')) return;
  notify('install', t(`saves.install.${home}`), true);
  addEventListener('click', () => notify('install', ''), { once: true });
  if (played) changeSetting('toldOfInstalling', true);
}

/** @param {typeof storage} opened */
export function setUpSaves(opened) {
  storage = opened;
  $('#save-export-file').onclick = exportFile;
  $('#save-export-text').onclick = () => {
    openText(saveToText(storage.export()));
    // Unlike the clipboard's own interface, this works in itch.io's frame.
    say(t(document.execCommand('copy') ? 'saves.copied' : 'saves.copy'));
  };
  $('#save-import-text').onclick = () => {
    if (area.value.trim() && !area.readOnly) return importText(area.value);
    openText('');
    say(t('saves.paste'));
  };
  $('#save-import-file').onclick = () => picker.click();
  picker.onchange = async () => {
    if (picker.files?.[0]) await openSaveFile(picker.files[0]);
    picker.value = '';
  };

  $('#settings').addEventListener('input', refreshSaves);
  new MutationObserver(() => {
    if (currentScreen() !== 'settings' && currentScreen() !== 'renew') closeText();
  }).observe($('#settings'), { attributeFilter: ['open'] });

  document.body.classList.toggle('fleeting', isFleeting());
  addActions({
    askRenew,
    renew() {
      popScreen();
      return agreed();
    },
    ownTab: () => openOwnTab(storage.export) || say(t('saves.tabBlocked')),
  });
  refreshSaves();
  adviseOnInstalling();
}
