// The Daily: its date, its result, and the ways of sharing it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAUNCH_OPTIONS } from '../../scripts/chromium.js';
import { assertUsable } from './support/menus.js';
import {
  loaded,
  openVirtual,
  plumb,
  press,
  saveReplay,
  screenIs,
  textOf,
} from './support/player.js';
import { inputsOf, playInputs, recordPilot } from './support/runs.js';

// It is already the next day in Auckland. The test sets `now`.
function stopCalendar() {
  window.now = Date.parse('2031-05-17T20:00Z');
  window.Date = class extends Date {
    constructor(time = window.now) {
      super(time);
    }
    static now = () => window.now;
  };
}

const openDated = (t, options) =>
  openVirtual(t, { init: stopCalendar, timezoneId: 'Pacific/Auckland', ...options });

const passDay = (game) => game.frame.evaluate(() => (window.now += 24 * 60 * 60 * 1000));

const firstLine = (file) => plumb('replay', file).split('\n')[0];

// A desktop's Chromium has navigator.share behind a flag, and no sheet. The test answers the
// browser's own request for one.
const WITH_SHARING = [...LAUNCH_OPTIONS.args, '--enable-blink-features=WebShare,MojoJS,MojoJSTest'];

// Runs in the page. Puts the next request in `shared`, and leaves the sheet open.
function openShareSheet() {
  const service = new window.MojoInterfaceInterceptor('blink.mojom.ShareService');
  service.oninterfacerequest = ({ handle }) => {
    window.closeSheet = () => handle.close();
    handle.watch({ readable: true }, () => {
      const { buffer } = handle.readMessage();
      if (buffer) window.shared = new TextDecoder().decode(buffer);
    });
  };
  service.start();
}

test('the Daily follows the UTC date, and gives splits, a streak and text to share', async (t) => {
  const pilot = recordPilot('daily', '2031-05-17');
  const game = await openDated(t, { framed: true, isMobile: false, args: WITH_SHARING });
  await loaded(game);
  await press(game, 'daily');
  await playInputs(game, '[data-do=playDaily]', inputsOf(pilot));
  await screenIs(game, 'result');
  assert.equal(firstLine(await saveReplay(game)), firstLine(pilot));
  assert.match(await textOf(game, '#result dl'), /Days in a row1/);
  await assertUsable(game, 'result', { mayScroll: true });

  await game.frame.evaluate(openShareSheet);
  await press(game, 'share');
  await press(game, 'sendLink');
  const request = await game.until(() => window.shared);
  await press(game, 'sendLink'); // While the sheet is open.
  await game.frame.evaluate(() => window.closeSheet());
  await game.frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  assert.ok(await game.frame.isHidden('#share-text'), 'a sheet that is closed is the end of it');

  // With no sheet, itch.io's frame is refused the clipboard too.
  await game.frame.evaluate(() => delete Navigator.prototype.share);
  await press(game, 'sendLink');
  await game.frame.waitForSelector('#share-text');
  const text = await game.frame.inputValue('#share-text');
  assert.ok(request.includes(text));
  assert.match(
    text,
    /^Plumb Daily 2031-05-17\nLabyrinth .+\nVault .+\nCavern .+\nWell .+\nGauntlet .+\nTotal .+ · \w+.*\nhttp.+#plumb1-\w+$/,
  );
  const hundredths = [...text.matchAll(/(\d+):(\d\d)\.(\d\d)/g)].map(
    ([, m, s, h]) => m * 6000 + s * 100 + +h,
  );
  assert.equal(
    hundredths.pop(),
    hundredths.reduce((a, b) => a + b),
  );

  await game.frame.evaluate(
    () => void (navigator.clipboard.writeText = async (copied) => (window.copied = copied)),
  );
  await press(game, 'sendLink');
  assert.equal(await game.until(() => window.copied), text);
  assert.match(await textOf(game, '#notices'), /Copied/);

  await game.reload();
  await loaded(game);
  await press(game, 'daily');
  await press(game, 'calendar');
  await game.frame.waitForSelector('#days [aria-current].done:is(.gold, .silver)');
});

test('the menu and a link follow the date past midnight', async (t) => {
  const game = await openDated(t, { query: '?world=daily' });
  assert.equal(await loaded(game), '2031-05-17');
  await press(game, 'daily');
  assert.match(await textOf(game, '#twist'), /Steep Saturday/);
  await passDay(game);
  await game.frame.waitForSelector('#daily >> text=May 18, 2031');
  assert.match(await textOf(game, '#twist'), /Glass Sunday/);
  await assertUsable(game, 'daily', { mayScroll: true });
  await press(game, 'calendar');
  await assertUsable(game, 'calendar', { mayScroll: true });
  await press(game, 'back');
  await press(game, 'back');
  await game.start();
  assert.equal((await game.state()).seed, '2031-05-18');

  await game.visit({ query: '?world=daily&seed=2031-5-2' });
  assert.equal(await loaded(game), '2031-05-02');
  await game.visit({ query: '?world=daily&seed=oak' });
  await game.frame.waitForSelector('#notice-link');
  assert.equal((await game.state()).world, 'labyrinth');
});
