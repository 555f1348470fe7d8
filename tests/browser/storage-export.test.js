import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { TEXT_LIMIT, saveFromText, saveToText } from '../../web/storage/text.js';
import { ROOT } from './support/game.js';
import {
  exportText as exportTextOf,
  importFile as importFileTo,
  openUnseen,
  notice,
  oneSave,
  opened,
  plant,
  recordsText,
  rollAndPause,
  sameSpot,
  storedFiles,
  withVersion,
} from './support/saves.js';

const FIXTURES = path.join(ROOT, 'tests/fixtures');

test('text is read however it was pasted or saved', () => {
  for (const size of [299, 300, 301]) {
    const bundle = Uint8Array.from({ length: size }, (_, i) => i * 7);
    bundle.set(Buffer.from('PLMB'));
    const text = saveToText(bundle);
    const pasted = [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('\n', ' '),
      text.replaceAll('\n', '').replace(/.{7}/g, '  $&\u00a0\u200b\n'),
      `My save [keep this!]:\n${text.replace(/^/gm, '> ')}\nSent from my phone`,
      Buffer.from(`\ufeff${text}`, 'utf16le').toString(),
      `Subject: [Plumb save]\n\nPaste from [Plumb save] to [end]:\n${text}`,
      `${text}\nOn Monday you wrote:\n${text.replace(/^/gm, '> ')}`,
      `${text.slice(0, 90)}…\n${text}`,
    ];
    for (const each of pasted) assert.deepEqual(saveFromText(each), bundle);
    assert.equal(saveFromText(text + saveToText(bundle.slice(0, -9))), 'several');
    assert.equal(saveFromText(`[Plumb save] to [end]\n${text.slice(0, 90)}`), 'cutShort');
  }
});

function parts(bundle) {
  const size = bundle.length && bundle.readUInt32LE(6);
  return size ? [bundle.subarray(0, size), ...parts(bundle.subarray(size))] : [];
}

// Runs in the page.
function isInSight(line) {
  const { left, width, top, bottom } = line.getBoundingClientRect();
  return [top + 1, bottom - 1].every(
    (y) => document.elementFromPoint(left + width / 2, y) === line,
  );
}

test('export and import', async (t) => {
  const game = await openUnseen(t, { viewport: { width: 360, height: 740 } });
  const { page } = game;
  const exportText = () => exportTextOf(game);
  const importFile = (contents) => importFileTo(game, contents);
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
    assert.ok(await page.isHidden('#shelf'));
    assert.match(await importFile(file), /Loaded/);
    assert.ok(sameSpot(await game.state(), home));
    assert.ok(await page.isChecked('[name=invertX]'));
  });

  await t.test('pasted text is imported, and lasts', async () => {
    await openSettingsWith({});
    await page.click('#save-import-text');
    await page.fill('#save-text', ` ${text.replaceAll('\n', '\r\n ')}`);
    await page.click('#save-import-text');
    await page.waitForSelector('#save-result:has-text("Loaded")');
    await oneSave(game);
    await game.reload();
    assert.ok(sameSpot(await opened(game), home));
    await page.click('#title [data-do=settings]');
  });

  await t.test('an export is not left on show once it may be stale', async () => {
    await exportText();
    await page.uncheck('[name=invertX]');
    assert.ok(await page.isHidden('#save-text'));
    await exportText();
    await page.click('#settings [data-do=back]');
    await page.click('#title [data-do=settings]');
    assert.ok((await page.isHidden('#save-text')) && (await page.isHidden('#save-result')));
    await oneSave(game); // For the copies to catch up.
  });

  await t.test('a bad import names its fault and changes nothing', async () => {
    const bundle = Buffer.from(saveFromText(text));
    const [first, ...rest] = parts(bundle);
    const before = await exportText();
    await oneSave(game);
    const stored = await storedFiles(game);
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
      assert.ok(await page.$eval('#save-result', isInSight), `${words} is in sight`);
      assert.equal(await exportText(), before);
    }
    await oneSave(game);
    assert.deepEqual(await storedFiles(game), stored);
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

test('a database that release 1.1 wrote opens whole', async (t) => {
  const entries = JSON.parse(readFileSync(path.join(FIXTURES, 'database-1.1.json'), 'utf8'));
  const files = Object.entries(entries).map(([name, { contents }]) => [
    path.basename(name),
    Buffer.from(contents, 'base64'),
  ]);
  const game = await openUnseen(t);
  await plant(game, Object.fromEntries(files));
  await game.visit();
  assert.ok(sameSpot(await opened(game), { seed: '1ihw1xyh', x: 6.79, y: 5.19 }));
  assert.equal(await notice(game), '');
  assert.match(await recordsText(game), /0:13\.00/);

  await game.page.click('#title [data-do=settings]');
  assert.equal(await game.page.isChecked('[name=sound]'), false);
  const ghost = files.find(([name]) => name === 'ghost_0_0')[1];
  assert.ok(Buffer.from(saveFromText(await exportTextOf(game))).includes(ghost));
  await game.page.click('#shelf button');
  await game.page.waitForSelector('#save-result:has-text("Loaded")');
  assert.ok(sameSpot(await game.state(), { seed: 'bvw242el', x: 6.79, y: 6.81 }));
});
