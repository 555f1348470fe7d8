// Chooses the language, loads its messages, and puts the page into it. The address outranks the
// player's setting, and that the browser's own list.
import { $, dress, element } from '../dom.js';
import { refreshWatchers } from '../engine/engine.js';
import { loadPack } from '../packs.js';
import { LANGUAGE, t, useLanguage } from '../text/text.js';
import { notify } from './screens.js';
import { changeSetting, settings, watchSettings } from './settings.js';

// Each by its own name. Saves keep the place in this list: add only at the end.
const NAMES = {
  en: 'English',
  es: 'Español',
  pt: 'Português',
  fr: 'Français',
  de: 'Deutsch',
  ru: 'Русский',
  tr: 'Türkçe',
  id: 'Bahasa Indonesia',
  ja: '日本語',
  ko: '한국어',
  zh: '简体中文',
};
const CODES = Object.keys(NAMES);

/** @param {string | null | undefined} tag such as "pt-BR" */
const known = (tag) => CODES.find((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]);

let linked = known(new URLSearchParams(location.search).get('lang'));

const wanted = () =>
  linked ?? CODES[settings.language - 1] ?? navigator.languages.map(known).find(Boolean) ?? 'en';

/** @param {string} code */
async function messagesOf(code) {
  if (code === 'en') return {};
  const { files } = await loadPack(`language-${code}`);
  return JSON.parse(new TextDecoder().decode(files[`${code}.json`]));
}

const menu = /** @type {HTMLSelectElement} */ ($('#language'));
let asked = 'en';

async function follow() {
  const code = wanted();
  if (code === asked) return;
  asked = code;
  const messages = await messagesOf(code).catch(() => null);
  if (code !== asked) return;
  if (messages) useLanguage(code, messages);
  else
    notify(
      'language',
      t('settings.languageFailed', { language: menu.options[CODES.indexOf(code)].text }),
    );
  document.documentElement.lang = menu.value = LANGUAGE;
  document.body.classList.remove('wordless');
  dress(document.body);
  refreshWatchers();
}

export function setUpLanguage() {
  menu.append(
    ...Object.entries(NAMES).map(([value, name]) =>
      element('option', { value, lang: value }, name),
    ),
  );
  menu.onchange = () => {
    linked = undefined;
    asked = LANGUAGE;
    changeSetting('language', CODES.indexOf(menu.value) + 1);
  };
  document.body.classList.toggle('wordless', wanted() !== 'en');
  watchSettings(follow);
  follow();
}
