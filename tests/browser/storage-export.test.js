import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { TEXT_LIMIT, saveFromText, saveToText } from '../../web/storage/text.js';
import { ROOT } from './support/game.js';
import {
  openUnseen,
  notice,
  oneSave,
  opened,
  plant,
  rollAndPause,
  sameSpot,
  storedFiles,
  withVersion,
} from './support/saves.js';

const FIXTURES = path.join(ROOT, 'tests/fixtures');

test('text is read however it was pasted or saved', () => {
  for (const size of [299, 300, 301]) {
    const bundle = Uint8Array.from({ length: size }, (_, i) => i * 7);
    const text = saveToText(bundle);
    const pasted = [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('\n', ' '),
      text.replaceAll('\n', '').replace(/.{7}/g, '  $&\u00a0\u200b\n'),
      `My save [keep this!]:\n${text.replace(/^/gm, '> ')}\nSent from my phone`,
      Buffer.from(`\ufeff${text}`, 'utf16le').toString(),
    ];
    for (const each of pasted) assert.deepEqual(saveFromText(each), bundle);
  }
});

function parts(bundle) {
  const size = bundle.length && bundle.readUInt32LE(6);
  return size ? [bundle.subarray(0, size), ...parts(bundle.subarray(size))] : [];
}

test('export and import', async (t) => {
  const game = await openUnseen(t);
  const { page } = game;
  const result = () => page.textContent('#save-result');
  const exportText = async () => (
    await page.click('#save-export-text'),
    page.inputValue('#save-text')
  );
  async function importFile(contents) {
    await page.$eval('#save-result', (line) => (line.textContent = ''));
    const buffer = Buffer.from(contents);
    await page.setInputFiles('#save-file', { name: 'save.txt', mimeType: 'text/plain', buffer });
    await page.waitForSelector('#save-result:not(:empty)');
    return result();
  }
  async function openSettingsWith(files) {
    await plant(game, files);
    await game.visit();
    const state = await opened(game);
    await page.click('#title [data-do=settings]');
    return state;
  }

  await opened(game);
  const home = await rollAndPause(game, 20, 20);
  await page.click('#pause [data-do=settings]');
  await page.check('[name=invertX]');
  const text = await exportText();

  await t.test('a file holds the same as the text, and moves the whole save', async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click('#save-export-file'),
    ]);
    const file = readFileSync(await download.path());
    assert.equal(file.toString(), text);

    assert.notEqual((await openSettingsWith({})).seed, home.seed);
    assert.ok(await page.isHidden('#save-undo'));
    assert.match(await importFile(file), /Loaded/);
    assert.ok(sameSpot(await game.state(), home));
    assert.ok(await page.isChecked('[name=invertX]'));
  });

  await t.test('the save before an import or a new labyrinth is kept', async () => {
    const fresh = await openSettingsWith({});
    await page.click('#save-import-text');
    await page.fill('#save-text', ` ${text.replaceAll('\n', '\r\n ')}`);
    await page.click('#save-import-text');
    await oneSave(game);
    await game.reload();
    assert.ok(sameSpot(await opened(game), home));
    await page.click('#title [data-do=settings]');
    await page.click('#save-undo');
    assert.equal((await game.state()).seed, fresh.seed);
    await page.click('#save-undo');
    assert.ok(sameSpot(await game.state(), home));

    await page.click('[data-do=askRenew]');
    await page.click('[data-do=renew]');
    assert.notEqual((await game.state()).seed, home.seed);
    await page.click('#title [data-do=settings]');
    assert.ok(await page.isChecked('[name=invertX]'), 'the profile outlives its labyrinth');
    await page.click('#save-undo');
    assert.ok(sameSpot(await game.state(), home));
  });

  await t.test('a bad import names its fault and changes nothing', async () => {
    const bundle = Buffer.from(saveFromText(text));
    const [first, ...rest] = parts(bundle);
    const before = await exportText();
    await oneSave(game);
    const { previous } = await storedFiles(game);
    const faults = [
      ['', /not a Plumb save/],
      ['<b>hello</b>', /not a Plumb save/],
      [text.slice(0, -200), /cut short/],
      [text.replace(/\n.*\n/, '\n'), /damaged/],
      [saveToText(bundle.map((byte, i) => byte ^ (i === 300))), /damaged/],
      [saveToText(Buffer.concat([first, ...rest.slice(0, -1)])), /damaged/],
      [saveToText(Buffer.concat([withVersion(first, 200), ...rest])), /newer/],
      [text.padEnd(TEXT_LIMIT + 1), /too big/],
    ];
    for (const [contents, words] of faults) {
      assert.match(await importFile(contents), words);
      assert.equal(await exportText(), before);
    }
    await oneSave(game);
    assert.deepEqual((await storedFiles(game)).previous, previous);
  });

  for (const version of readdirSync(FIXTURES).filter((name) => name.startsWith('save-'))) {
    await t.test(`${version} opens, from storage and from its export`, async () => {
      const read = (...names) => readFileSync(path.join(FIXTURES, version, ...names));

      const names = readdirSync(path.join(FIXTURES, version, 'files'));
      const files = Object.fromEntries(names.map((name) => [name, read('files', name)]));
      assert.equal((await openSettingsWith(files)).seed, 'fixture');
      assert.equal(await notice(game), '');
      const stored = await exportText();
      assert.match(await importFile(read('export.txt')), /Loaded/);
      assert.equal(await exportText(), stored);
    });
  }
});
