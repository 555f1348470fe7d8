// The part of the settings that exports and imports the whole save.

import { READ_NEWER, READ_OK } from './save.js';
import { TEXT_LIMIT, saveFromText, saveToText } from './text.js';

const TOO_BIG = 'That is too big to be a Plumb save.';

const PANEL = `
<div class="row">
<button type="button" id="save-export-file">Export file</button>
<button type="button" id="save-import-file">Import file</button>
</div>
<div class="row">
<button type="button" id="save-export-text">Export text</button>
<button type="button" id="save-import-text">Import text</button>
</div>
<textarea id="save-text" aria-label="Your save as text" rows="3" spellcheck="false" autocapitalize="off" hidden></textarea>
<input id="save-file" type="file" hidden>
<p id="save-result" role="status"></p>
<button type="button" id="save-undo">Go back to the previous save</button>`;

/**
 * @param {HTMLElement} element
 * @param {import('./storage.js').Storage} storage
 */
export function mountStoragePanel(element, storage) {
  element.insertAdjacentHTML('beforeend', PANEL);
  /** @param {string} name */
  const part = (name) => /** @type {HTMLInputElement} */ (element.querySelector(`#save-${name}`));
  const [area, picker, undo] = ['text', 'file', 'undo'].map(part);

  /** @param {string} words */
  function say(words) {
    part('result').textContent = words;
    undo.hidden = !storage.previous();
  }

  /** @param {Uint8Array | string} bundle or what is wrong with it */
  function load(bundle) {
    if (typeof bundle !== 'string') {
      const status = storage.import(bundle);
      if (status === READ_OK) {
        area.hidden = true;
        area.value = '';
        return say('Loaded. The save that you had is kept as the previous one.');
      }
      bundle = `That save is ${status === READ_NEWER ? 'from a newer Plumb' : 'damaged'}.`;
    }
    say(`${bundle} Nothing was changed.`);
  }

  /** @param {string} text */
  function showText(text) {
    area.hidden = false;
    area.value = text;
    area.readOnly = text !== '';
    area.focus();
    area.select();
    area.scrollTop = 0;
  }

  part('export-file').onclick = () => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(
      new Blob([saveToText(storage.export())], { type: 'text/plain' }),
    );
    link.download = `plumb-save-${new Date().toISOString().slice(0, 10)}.txt`;
    link.click();
    say('If no file appears, export it as text.');
  };
  part('export-text').onclick = () => {
    showText(saveToText(storage.export()));
    // Unlike the clipboard's own interface, this works in itch.io's frame.
    say(`${document.execCommand('copy') ? 'Copied' : 'Copy it all'}. Keep it somewhere safe.`);
  };
  part('import-text').onclick = () => {
    if (area.value.trim() && !area.readOnly)
      return load(area.value.length > TEXT_LIMIT ? TOO_BIG : saveFromText(area.value));
    showText('');
    say('Paste your save, then press Import text again.');
  };
  part('import-file').onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const unreadable = () => 'That file could not be read.';
    load(file.size > TEXT_LIMIT ? TOO_BIG : await file.text().then(saveFromText, unreadable));
    picker.value = '';
  };
  undo.onclick = () => load(storage.previous() ?? '');

  // Each time the settings open, as the save may have moved on since.
  new IntersectionObserver(() => (undo.hidden = !storage.previous())).observe(element);
}
