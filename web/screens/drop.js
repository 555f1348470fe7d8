// A file that is dropped on the page opens, as whatever it holds.
import { LINK_MAX_MESSAGE } from '#c';
import { t } from '../text/text.js';
import { pause } from './flow.js';
import { levelBytes, openLevelFile, openLink } from './invitation.js';
import { openReplayFile } from './result.js';
import { openSaveFile } from './saves.js';
import { notify } from './screens.js';
import { showOpened } from './title.js';

const SNIFFED_BYTES = 1 << 16; // A save may follow the headers and words of a mail.

export const LOOKS_LIKE_LEVEL = /{|###|---/;

/** @param {File} file */
async function openLevel(file) {
  if (openLevelFile(await levelBytes(file), file.name)) showOpened();
}

/** @param {File} file */
async function openMessage(file) {
  if (openLink(await file.slice(0, LINK_MAX_MESSAGE + 1).text(), true)) showOpened();
}

/** @type {[start: RegExp, open: (file: File) => unknown][]} */
const KINDS = [
  [/^PLMB/, openReplayFile],
  [/\[Plumb\s*save]/i, openSaveFile],
  [/#plumb\d-/, openMessage],
  [LOOKS_LIKE_LEVEL, openLevel],
];

/** @param {File} file */
export async function openDropped(file) {
  // A folder cannot be read, and UTF-16 has zeros between its letters.
  const start = await file
    .slice(0, SNIFFED_BYTES)
    .text()
    .catch(() => '');
  const kind = KINDS.find(([pattern]) => pattern.test(start.replaceAll('\0', '')));
  if (!kind) return notify('file', t('drop.unknown'));
  pause();
  kind[1](file);
}

/** @param {Promise<boolean>} loaded whether the game can be played */
export function takeDrops(loaded) {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault(); // Or the browser would leave the game, to show the file.
    if (await loaded) openDropped(file);
  });
}
