// Opens the built game in Chromium, on an emulated phone, and drives it as a player would.
//
//   test('tilt rolls the ball', async (t) => {
//     const game = await openGame(t, { framed: true });
//     await game.start();
//     await game.tilt(0, 20);
//     await game.until(() => plumb.state().x > 8);
//   });
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { ANDROID_PHONE, LAUNCH_OPTIONS } from '../../../scripts/chromium.js';
import { site, temporaryDirectory } from './site.js';

export { ROOT, site, temporaryDirectory } from './site.js';
export { setTimeout as sleep } from 'node:timers/promises';

// Whether to use the full counts of `make soak`.
export const SOAK = Boolean(process.env.PLUMB_SOAK);

const TIMEOUT_MS = 60_000;

// To compose the page on an emulated GPU takes more than all the rest of a short test.
export const LAUNCH = {
  ...LAUNCH_OPTIONS,
  args: [...LAUNCH_OPTIONS.args, '--disable-gpu-compositing'],
};

// One tab of the game. `page` is the tab, and `frame` the game's document, embedded or not.
class Game {
  errors = []; // uncaught exceptions; any left when the game closes fail the test
  requests = []; // the URL of everything the tab asked for

  constructor(context, options) {
    Object.assign(this, { context, options });
  }

  async attach(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.stack || error.message));
    this.thrown = new Promise((_, reject) => page.on('pageerror', reject));
    this.thrown.catch(() => {}); // close() reports it, if nothing was waiting.
    page.on('request', (request) => this.requests.push(request.url()));
    this.cdp = await this.context.newCDPSession(page);
    if (this.options.sensor) await this.tilt(0, 0);
    await this.options.before?.(this);
    await this.visit();
    return this;
  }

  get frame() {
    return this.options.framed ? this.page.frames()[1] : this.page.mainFrame();
  }

  // Loads the game afresh, at another `path` or `query` if given.
  async visit(changes = {}) {
    const { framed, path, query, waitUntil } = Object.assign(this.options, changes);
    await this.page.goto((framed ? site.embedder : site.origin) + path + query, { waitUntil });
  }

  reload() {
    return this.page.reload();
  }

  // A second tab in the same browser.
  async newTab(changes = {}) {
    const tab = new Game(this.context, { ...this.options, ...changes });
    tab.errors = this.errors;
    return tab.attach(await this.context.newPage());
  }

  async start() {
    await this.frame.click('#start');
    await this.until(() => window.plumb.state().playing);
  }

  state() {
    return this.frame.evaluate(() => window.plumb.state());
  }

  // Waits for `condition(argument)`, run in the game's document, and returns its value.
  async until(condition, argument, timeout = TIMEOUT_MS) {
    const waiting = this.frame.waitForFunction(condition, argument, { polling: 30, timeout });
    return (await Promise.race([waiting, this.thrown])).jsonValue();
  }

  // Waits in the game's own time, which a busy machine does not shorten.
  async ticks(count) {
    const { tick } = await this.state();
    await this.until((end) => window.plumb.state().tick >= end, tick + count);
  }

  // In degrees. On an upright screen, beta rolls the ball down and gamma rolls it right.
  tilt(beta, gamma) {
    const orientation = { alpha: 0, beta, gamma };
    return this.cdp.send('DeviceOrientation.setDeviceOrientationOverride', orientation);
  }

  // Turns the screen to 0, 90, 180 or 270 degrees.
  rotate(angle) {
    const [short, long] = Object.values(this.page.viewportSize()).sort((a, b) => a - b);
    const sides = [
      'portraitPrimary',
      'landscapePrimary',
      'portraitSecondary',
      'landscapeSecondary',
    ];
    return this.cdp.send('Emulation.setDeviceMetricsOverride', {
      width: angle % 180 ? long : short,
      height: angle % 180 ? short : long,
      deviceScaleFactor: 0,
      mobile: true,
      screenOrientation: { angle, type: sides[angle / 90] },
    });
  }

  // `phase` is 'Start', 'Move' or 'End'; each point is an [x, y] that a finger holds.
  touch(phase, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.cdp.send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints });
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  // Ends the browser at once, as a crash would: no event reaches the page.
  async kill() {
    const browser = this.context.browser();
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const gone = new Promise((resolve) => browser.once('disconnected', resolve));
    // Playwright starts the browser as the leader of a process group.
    process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await gone;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.errors.splice(0), [], 'the page threw');
  }
}

// Starts a browser that closes when the test `t` ends; with no test, call close(). Options:
//   framed   inside a cross-site frame with itch.io's `allow` list
//   path     where the game stands on its origin; query, such as '?world=well&seed=1'
//   sensor   false for a device that has none
//   init     a function, or its source, to run in each document before the page's scripts
//   before   async (game) => {}, called before the first load: for page.route() and the like
//   profile  a temporaryDirectory(), to find the same storage in a later browser
//   browser  a running one, in which to open a private window instead
//   waitUntil  'commit', to have the game back while it is still loading
//   Anything else is an option of Playwright's context: viewport, deviceScaleFactor, userAgent...
export async function openGame(t, options = {}) {
  const { framed, path = '/html/1/', query = '', sensor = true, before, ...rest } = options;
  const { init, profile = temporaryDirectory(), browser, waitUntil, ...changes } = rest;
  const device = { ...ANDROID_PHONE, serviceWorkers: 'block', ...changes };
  // Playwright's ordinary contexts are private windows, which deny storage to cross-site frames.
  const context = await (browser?.newContext(device) ??
    chromium.launchPersistentContext(profile, { ...LAUNCH, ...device }));
  context.setDefaultTimeout(TIMEOUT_MS);
  const game = new Game(context, { framed, path, query, sensor, before, waitUntil });
  t?.after(() => game.close());
  if (init) await context.addInitScript(init);
  return game.attach(context.pages()[0] ?? (await context.newPage()));
}
