import assert from 'node:assert/strict';
import test from 'node:test';
import { site } from './support/game.js';
import {
  openUnseen,
  becomesSaving,
  leave,
  notice,
  oneSave,
  opened,
  plant,
  rollAndPause,
  sameSpot,
  storedFiles,
  storeNow,
  withVersion,
} from './support/saves.js';
import { setHidden } from './support/visibility.js';

const PROGRESS = 'progress_0_0';
const REGION = 'region_0_0';

// Runs in the page. IndexedDB misbehaves as `fault` says, which starts as the URL's ?fault=.
function faultyStorage() {
  window.fault = new URLSearchParams(location.search).get('fault');
  Object.assign(window, { realOpen: IDBFactory.prototype.open, connections: [], written: [] });
  if (window.fault === 'frozen clock') Date.now = () => 1_800_000_000_000;

  if (window.fault === 'busy') {
    const request = navigator.locks.request.bind(navigator.locks);
    const stall = (end) => () => {
      while (performance.now() < end);
    };
    navigator.locks.request = (...all) => {
      queueMicrotask(stall(performance.now() + 3500));
      return request(...all);
    };
  }

  IDBFactory.prototype.open = function (name, version) {
    if (window.fault === 'throws') throw new DOMException('', 'SecurityError');
    const request = window.realOpen.call(this, name, window.fault === 'fails' ? 1 : version);
    request.addEventListener('success', (event) => {
      window.connections.push(request.result);
      if (window.fault !== 'hangs') return;
      event.stopImmediatePropagation();
      window.answer = () => ((window.fault = null), request.onsuccess(event));
    });
    return request;
  };

  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry, path) {
    if (window.fault === 'full' && path.includes('previous'))
      throw new DOMException('', 'QuotaExceededError');
    window.written.push(path.split('/').pop());
    return put.call(this, entry, path);
  };
}

const visit = async (game, fault = '') => {
  await game.visit({ query: fault && `?fault=${fault}` });
  return opened(game);
};

test('the save', async (t) => {
  const game = await openUnseen(t, { init: faultyStorage });
  await becomesSaving(game, true);
  const home = await rollAndPause(game, 20, 20);
  await storeNow(game);
  await setHidden(game, false);
  await oneSave(game); // For the copies to catch up.
  const good = await storedFiles(game);
  const opensAtHome = async (fault) => assert.ok(sameSpot(await visit(game, fault), home));

  await t.test('is found from another path, and is not written while nothing changes', async () => {
    await game.visit({ path: '/html/2/' });
    assert.ok(sameSpot(await opened(game), home));
    await oneSave(game);
    assert.deepEqual(await game.frame.evaluate(() => window.written), []);
    assert.equal((await game.state()).saving, true);
    assert.equal(await notice(game), '');
  });

  await t.test('is not given up on because the page was busy', async () => {
    await opensAtHome('busy');
    assert.equal(await notice(game), '');
  });

  for (const fault of ['throws', 'fails', 'hangs']) {
    await t.test(
      `is left alone if opening ${fault}, and is loaded later, shelving the play since`,
      async () => {
        await plant(game, good);
        const fresh = await visit(game, fault);
        assert.notEqual(fresh.seed, home.seed);
        assert.match(await notice(game), /Not saving/);
        assert.equal((await rollAndPause(game, -20, -20)).saving, false);
        assert.deepEqual(await storedFiles(game), good);

        await game.frame.evaluate(() => (window.answer ? window.answer() : (window.fault = null)));
        await becomesSaving(game, true);
        assert.ok(sameSpot(await game.state(), home));
        assert.match(await notice(game), /Earlier labyrinths/);
        assert.equal(await game.frame.locator('#shelf button').count(), 1);
        assert.deepEqual((await storedFiles(game))[PROGRESS], good[PROGRESS]);
      },
    );
  }

  await t.test('falls back to its last good copy, and sets damaged files aside', async () => {
    const flipped = (name, at) => good[name].map((byte, i) => (i === at ? byte ^ 16 : byte));
    const damage = [
      { [PROGRESS]: good[PROGRESS].subarray(0, 30), [REGION]: flipped(REGION, 200) },
      { [PROGRESS]: flipped(PROGRESS, 5), [`${REGION}.copy`]: Buffer.alloc(0) },
    ];
    for (const files of damage) {
      await plant(game, { ...good, ...files });
      await opensAtHome();
      assert.match(await notice(game), /last good copy/);
      const now = await storedFiles(game);
      for (const name of Object.keys(good)) assert.deepEqual(now[name], good[name], name);
      for (const [name, bytes] of Object.entries(files))
        assert.deepEqual(now[Object.keys(now).find((n) => n.endsWith(`-${name}`))], bytes);
    }
  });

  await t.test('is set aside whole if no copy can be read', async () => {
    const torn = good[PROGRESS].subarray(1);
    await plant(game, { ...good, [PROGRESS]: torn, [`${PROGRESS}.copy`]: torn });
    const fresh = await visit(game);
    assert.ok(fresh.seed !== home.seed && fresh.saving);
    assert.match(await notice(game), /Your labyrinth was too damaged/);
    const aside = Object.entries(await storedFiles(game)).filter(([n]) => n.startsWith('damaged'));
    assert.deepEqual(
      aside.map(([, bytes]) => bytes),
      [torn, torn, good[REGION], good[REGION]],
    );
  });

  for (const [name, words] of [
    [REGION, /Part of your map/],
    ['profile_0_0', /Some records or settings/],
  ]) {
    await t.test(`says what is lost with both copies of ${name}, and keeps the rest`, async () => {
      const torn = good[name].subarray(1);
      await plant(game, { ...good, [name]: torn, [`${name}.copy`]: torn });
      await opensAtHome();
      assert.match(await notice(game), words);
    });
  }

  await t.test('is written again if the site’s data is cleared during a pause', async () => {
    await plant(game, good);
    await opensAtHome();
    const moved = await rollAndPause(game, -20, -20);
    await oneSave(game);
    const cleared = { origin: site.origin, storageTypes: 'indexeddb' };
    await game.frame.evaluate(() => (window.written = []));
    await game.cdp.send('Storage.clearDataForOrigin', cleared);
    await game.until((name) => window.written.includes(name), REGION);
    await oneSave(game);
    assert.ok(sameSpot(await visit(game), moved));
    assert.equal(await notice(game), '');
  });

  await t.test('is untouched if a newer version wrote any of it', async () => {
    const newer = { ...good, [REGION]: withVersion(good[REGION], 200) };
    await plant(game, newer);
    await visit(game);
    assert.match(await notice(game), /newer/);
    assert.equal((await rollAndPause(game, 20, 20)).saving, false);
    await oneSave(game);
    assert.deepEqual(await storedFiles(game), newer);
  });

  await t.test('takes all of a commit or none when a write is refused', async () => {
    await plant(game, good);
    await opensAtHome('full');
    await game.frame.click('#title [data-do=settings]');
    await game.frame.click('[data-do=askRenew]');
    await game.frame.click('[data-do=renew]');
    await becomesSaving(game, false);
    assert.match(await notice(game), /full/);
    assert.deepEqual(await storedFiles(game), good);
    await game.frame.evaluate(() => (window.fault = null));
    await becomesSaving(game, true);
    const { seed } = await game.state();
    assert.ok(seed !== home.seed && (await visit(game)).seed === seed);
  });

  await t.test('reconnects after the connection closes', async () => {
    await plant(game, good);
    await opensAtHome();
    await game.frame.evaluate(() => window.connections.forEach((each) => each.close()));
    const moved = await rollAndPause(game, -20, -20);
    await oneSave(game);
    assert.equal(await notice(game), '');
    assert.ok(sameSpot(await visit(game), moved));
  });

  await t.test('is stored at once when the page is hidden in mid-roll', async () => {
    await plant(game, good);
    await opensAtHome();
    await game.start();
    await game.ticks(15);
    await game.tilt(-20, -20);
    await game.until(({ x }) => plumb.state().x < x - 0.3, home);
    await storeNow(game);
    await game.tilt(0, 0);
    const moved = await game.state();
    assert.ok(sameSpot(await visit(game), moved));
  });

  await t.test('keeps each of several saves made in one millisecond', async () => {
    await plant(game, good);
    await opensAtHome('frozen clock');
    let moved;
    for (const tilt of [-20, 20]) {
      moved = await rollAndPause(game, tilt, tilt);
      await storeNow(game);
      await setHidden(game, false);
    }
    await leave(game);
    assert.ok(sameSpot(await visit(game), moved));
  });
});

test('a full quota is reported, loses nothing, and saving resumes with room', async (t) => {
  const game = await openUnseen(t, {
    before: ({ cdp }) => quota(cdp, 1),
  });
  await opened(game);
  const moved = await rollAndPause(game, 20, 20);
  assert.equal(moved.saving, false);
  assert.match(await notice(game), /full/);
  await quota(game.cdp, undefined);
  await becomesSaving(game, true);
  await game.reload();
  assert.ok(sameSpot(await opened(game), moved));
});

const quota = (cdp, quotaSize) =>
  cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
