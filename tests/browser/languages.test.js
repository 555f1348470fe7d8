// Every language has every message, and its labels fit.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MESSAGES } from '../../scripts/missing-messages.js';
import { misfits, settled } from './support/menus.js';
import { loaded, openVirtual, press, screenIs, textOf } from './support/player.js';

const FOLDER = new URL('../../web/text/translations/', import.meta.url);
const LANGUAGES = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')),
  ]),
);

const forms = (message) => (typeof message === 'string' ? { other: message } : message);
const names = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

test('no message is missing, left over, or short of a name or a plural', () => {
  const faults = [];
  for (const [code, messages] of Object.entries(LANGUAGES)) {
    const rules = new Intl.PluralRules(code);
    const plurals = new Set(COUNTS.map((count) => rules.select(count)));
    for (const key of new Set([...Object.keys(MESSAGES), ...Object.keys(messages)])) {
      const [english, translated] = [MESSAGES[key], messages[key]];
      const whole =
        english !== undefined &&
        translated !== undefined &&
        `${names(forms(translated).other ?? '')}` === `${names(forms(english).other)}` &&
        (typeof translated === 'string' || [...plurals].every((form) => form in translated));
      if (!whole) faults.push(`${code}: ${key}`);
    }
  }
  assert.deepEqual(faults, []);
});

test("the address outranks the browser's language, and only the one in use is fetched", async (t) => {
  for (const [query, code] of [
    ['', 'pt'],
    ['?lang=RU', 'ru'],
  ]) {
    const fetched = [];
    const before = ({ page }) =>
      page.on('request', (request) => fetched.push(...(request.url().match(/language-\w+/) ?? [])));
    const game = await openVirtual(t, { locale: 'pt-BR', query, before });
    await game.frame.waitForSelector(`html[lang=${code}]`, { state: 'attached' });
    await loaded(game);
    assert.equal(await textOf(game, '#start'), LANGUAGES[code]['title.play']);
    assert.deepEqual(fetched, [`language-${code}`]);
  }
});

test('each can be chosen in the settings, and clips no label on the smallest phone', async (t) => {
  const game = await openVirtual(t, { viewport: { width: 320, height: 568 } });
  await loaded(game);
  await press(game, 'settings');
  const offered = await game.frame.$$eval('#language option', (all) =>
    all.map((each) => each.value),
  );
  assert.deepEqual(offered.sort(), ['en', ...Object.keys(LANGUAGES)].sort());
  await press(game, 'back');

  const faults = [];
  async function inspect(screen) {
    await screenIs(game, screen);
    await settled(game);
    for (const code of Object.keys(LANGUAGES)) {
      await game.frame.selectOption('#language', code, { force: true });
      await game.frame.waitForSelector(`html[lang=${code}]`, { state: 'attached' });
      await game.frame.evaluate(() => document.getAnimations().forEach((each) => each.cancel()));
      for (const fault of await game.frame.evaluate(misfits, true))
        faults.push(`${code}, ${screen}: ${fault}`);
    }
  }
  async function visit(screen) {
    await press(game, screen);
    await inspect(screen);
    await press(game, 'back');
  }
  await inspect('title');
  for (const screen of ['settings', 'quick', 'daily', 'records', 'open', 'trials'])
    await visit(screen);
  await game.start();
  await press(game, 'pause');
  await inspect('pause');
  for (const screen of ['outfit', 'map']) await visit(screen);
  assert.deepEqual(faults, []);
});
