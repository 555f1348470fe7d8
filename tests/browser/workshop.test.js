import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openGame, temporaryDirectory } from './support/game.js';
import { boardOf, downloadOf, fileOf } from './support/levels.js';
import { settled } from './support/menus.js';
import { loaded, plumb, press, screenIs, textOf } from './support/player.js';

const DESK = {
  viewport: { width: 800, height: 400 },
  isMobile: false,
  hasTouch: false,
  sensor: false,
};

async function openWorkshop(t, options) {
  const game = await openGame(t, { ...DESK, ...options });
  await loaded(game);
  await press(game, 'workshop');
  await screenIs(game, 'workshop');
  return game;
}

async function drag({ page: { mouse } }, from, to = from) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to);
  await mouse.up();
}

async function saved(game, action = 'saveDraft') {
  await press(game, 'details');
  const file = await downloadOf(game, () => press(game, action));
  await press(game, 'closeDetails');
  await settled(game);
  return file;
}

const savedLevel = async (game) => JSON.parse(readFileSync(await saved(game)));

test('each tool does its work by mouse and keys, and the draft survives a kill', async (t) => {
  const profile = temporaryDirectory();
  const game = await openWorkshop(null, { profile });
  t.after(() => game.close());
  const rows = [
    '#########',
    '#S......#',
    '#.......#',
    '#.......#',
    '#.......#',
    '#......E#',
    '#########',
  ];
  await game.frame.setInputFiles('#level-file', fileOf('yard.json', { name: 'Yard', rows }));
  const at = await boardOf(game, 9, 7);
  const { keyboard } = game.page;
  const brush = (name) => game.frame.click(`#brushes [data-brush=${name}]`);

  await keyboard.press('l');
  await drag(game, at(4, 1), at(4, 5));
  await game.until(() => /cannot be reached/.test(document.querySelector('#advice').textContent));
  await brush('ice');
  await keyboard.press('f');
  await drag(game, at(6, 3));
  await keyboard.press('e');
  await drag(game, at(4, 3));
  await brush('boost');
  await drag(game, at(1, 3), at(2, 3));
  await brush('gold');
  await keyboard.press('r');
  await drag(game, at(6, 2), at(6, 3));
  await brush('fan');
  await drag(game, at(2, 5), at(2, 4));
  await brush('plate');
  await drag(game, at(2, 2));
  await drag(game, at(2, 2), at(2, 5));
  const drawn = await savedLevel(game);
  assert.deepEqual(drawn, {
    name: 'Yard',
    rows: [
      '#########',
      '#S.c#~~~#',
      '#...#~a~#',
      '#>>..~a~#',
      '#...#~~~#',
      '#..c#~~d#',
      '#########',
    ],
    legend: { a: '~$', d: '~E' },
    things: [
      { kind: 'fan', at: [2, 5], facing: 'north', signal: 'a' },
      { kind: 'plate', at: [2, 2], signal: 'a' },
    ],
  });

  await keyboard.press('s');
  await drag(game, at(1, 4), at(2, 3));
  await press(game, 'mirrorAcross');
  await drag(game, at(1, 3), at(2, 3));
  assert.equal((await savedLevel(game)).rows[3], '#.<<.~a~#');
  await keyboard.press('Control+z');
  await keyboard.press('Control+z');
  assert.deepEqual(await savedLevel(game), drawn);
  await keyboard.press('a');
  await game.until(() => /gets through/.test(document.querySelector('#advice').textContent));

  await keyboard.press('s');
  await drag(game, at(5, 4));
  await press(game, 'tryHere');
  await game.until(() => window.plumb.state().playing);
  assert.equal((await game.state()).x, 5.5);
  await keyboard.press('Escape');
  await screenIs(game, 'editor');
  await game.kill();

  const later = await openWorkshop(t, { profile });
  await later.frame.click('#own-levels button');
  const file = await downloadOf(later, () => press(later, 'saveShelved'));
  assert.deepEqual(JSON.parse(readFileSync(file)), drawn);
  await press(later, 'askRemove');
  await press(later, 'removeShelved');
  assert.equal(await textOf(later, '#own-levels'), '');
});

test('a maze, a Trial and a room begin levels that the command accepts', async (t) => {
  const game = await openWorkshop(t);
  await game.frame.click('[data-start=maze]');
  plumb('pilot', '--level', await saved(game));
  await press(game, 'back');

  await game.frame.click('[data-start=room]');
  assert.match(plumb('check', await saved(game, 'saveRoom')), /open north south/);
  await press(game, 'back');

  await game.frame.click('[data-start=trial]');
  await game.frame.click('#trial-starts .tiles button');
  await press(game, 'details');
  await game.frame.fill('#details [name=width]', '128');
  await press(game, 'mirrorAllDown');
  assert.match(plumb('check', await saved(game)), /a level of 128 x/);
});
