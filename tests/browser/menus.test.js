import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { ROOT } from './support/game.js';
import { boardOf, fileOf } from './support/levels.js';
import { usabilityFaults } from './support/menus.js';
import { loaded, openVirtual, press, screenIs } from './support/player.js';
import { ENDED, importMade } from './support/saves.js';

const SCREENS = globSync(`${ROOT}web/**/*.html`).flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/<dialog\s+id="([\w-]+)"/g)].map(([, id]) => id),
);
const LISTS = new Set(
  'calendar records settings controls result trials workshop trial-starts all-brushes details'.split(
    ' ',
  ),
); // These may scroll.

async function tourTitle(game, visit) {
  await visit('title');
  for (const [menu, inner] of [
    ['quick'],
    ['open'],
    ['records'],
    ['daily', 'calendar'],
    ['settings', 'controls'],
  ]) {
    await visit(menu, menu);
    if (menu === 'settings') await visit('renew', 'askRenew', 'back');
    if (inner) await visit(inner, inner, 'back');
    await press(game, 'back');
  }
  await visit('trials', 'trials');
  await game.frame.click('[data-trial="1"]');
  await visit('trial');
  await game.frame.$eval('#game', (canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await visit('failure');
}

async function tourWorkshop(game, visit) {
  const level = {
    rows: ['#####', '#S.E#', '#...#', '#####'],
    things: [{ kind: 'plate', at: [2, 2] }],
  };
  await press(game, 'workshop');
  await game.frame.click('[data-start=trial]');
  await visit('trial-starts', '', 'back');
  await game.frame.setInputFiles('#level-file', fileOf('lane.json', level));
  await visit('editor');
  await visit('all-brushes', 'allBrushes', 'back');
  await visit('details', 'details', 'closeDetails');
  await game.page.keyboard.press('s');
  await game.page.mouse.click(...(await boardOf(game, 5, 4))(2, 2));
  await visit('thing', 'thingOptions', 'back');
  await press(game, 'tryLevel');
  await game.ticks(2);
  await game.page.keyboard.down('ArrowRight');
  await visit('result');
  await game.page.keyboard.up('ArrowRight');
  await visit('send', 'sendOn');
  await visit('code', 'showCode');

  await game.reload();
  await visit('workshop', 'workshop');
  await game.frame.click('#own-levels button');
  await visit('shelved');
  await visit('remove', 'askRemove');
}

async function tourLabyrinth(game, visit) {
  await game.page.route('**/map-*.js', (route) => route.abort());
  await game.reload();
  await importMade(game, 'sealed', 9, 5);
  await game.start();
  await visit('hud');
  await visit('pack', 'map');
  await game.page.unrouteAll();
  await visit('map', 'retryPack', 'back');
  await visit('offer', 'offer');
  await game.frame.click('#offer .cards button');
  await visit('pause', 'pause');
  await visit('outfit', 'outfit');
  for (const page of ['ball', 'feats']) {
    await game.frame.click(`#outfit label:has([value=${page}])`);
    await visit('outfit');
  }
  await game.reload();
  await importMade(game, 'ended', 9, ENDED);
  await game.frame.click('#start');
  await visit('ending');

  // A fall behind a gate is minutes of play away, so this one is opened by hand.
  await game.frame.$eval(
    '#fallen',
    (screen, { late, about }) => {
      document.querySelector('dialog[open]').open = false;
      screen.querySelector('h2').textContent = late;
      screen.querySelector('p').textContent = about;
      screen.open = true;
    },
    JSON.parse(readFileSync(path.join(ROOT, 'web/text/en/fallen.json'))),
  );
  await visit('fallen');
}

test('every screen fits every size, with big targets and nothing serious for axe-core', async (t) => {
  const unseen = new Set(SCREENS);
  for (const tour of [tourTitle, tourWorkshop, tourLabyrinth])
    await t.test(tour.name, async (part) => {
      // With no sensor, turning the screen does not pause.
      const game = await openVirtual(part, { sensor: false, isMobile: false });
      const faults = [];
      await loaded(game);
      await tour(game, async (screen, open, close) => {
        if (open) await press(game, open);
        if (screen !== 'hud') await screenIs(game, screen);
        unseen.delete(screen);
        const found = await usabilityFaults(game, { mayScroll: LISTS.has(screen) });
        faults.push(...found.map((fault) => `${screen} ${fault}`));
        if (close) await press(game, close);
      });
      assert.deepEqual(faults, []);
    });
  assert.deepEqual([...unseen], []);
});

test('a new labyrinth waits for a confirmation, and a typed seed starts its quick run', async (t) => {
  const game = await openVirtual(t, { reducedMotion: 'reduce' });
  const seed = await loaded(game);
  await game.frame.evaluate(() => void (Math.random = () => 0.456));
  await press(game, 'settings');
  assert.ok(await game.frame.isChecked('[name=reducedMotion]'), 'it follows the device');
  await press(game, 'askRenew');
  await press(game, 'back');
  assert.equal((await game.state()).seed, seed);
  await press(game, 'askRenew');
  await press(game, 'renew');
  await screenIs(game, 'title');
  assert.notEqual((await game.state()).seed, seed);

  await press(game, 'quick');
  await game.frame.fill('#seed', ' wasd maps ');
  await game.page.keyboard.press('Enter');
  await game.until(() => window.plumb.state().playing);
  assert.equal((await game.state()).seed, 'wasd maps');
});

test('the map follows a drag and a pinch', async (t) => {
  const game = await openVirtual(t, { query: '?seed=1' });
  // The middle and the width of what is painted in the row through the ball: its one room.
  const room = () =>
    game.frame.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      const map = document.querySelector('#map canvas');
      const { data } = map.getContext('2d').getImageData(0, map.height / 2, map.width, 1);
      const solid = [...data].flatMap((value, i) => (i % 4 === 3 && value === 255 ? [i >> 2] : []));
      return { middle: (solid[0] + solid.at(-1)) / 2, width: solid.at(-1) - solid[0] };
    });
  await game.start();
  await press(game, 'map');
  const first = await room();

  await game.touch('Start', [145, 422], [245, 422]);
  await game.touch('Move', [120, 422], [270, 422]);
  await game.touch('End');
  const pinched = await room();
  assert.ok(
    Math.abs(pinched.width / first.width - 1.5) < 0.1,
    `${first.width} to ${pinched.width}`,
  );

  await game.touch('Start', [200, 300]);
  await game.touch('Move', [120, 300]);
  await game.touch('End');
  assert.ok(Math.abs((await room()).middle - pinched.middle + 80) < 2);
});
