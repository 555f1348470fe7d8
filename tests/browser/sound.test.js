import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { EventKindNames } from '#c';
import { ROOT, openGame, sleep } from './support/game.js';
import { setHidden } from './support/visibility.js';

// Runs in the page. Renders each case through the game's own synthesiser, and measures it.
async function renderCases() {
  const { createSynth } = await import('/web/audio/synth.js');
  const { VOICES } = await import('/web/audio/voices.js');
  const { KIT, USUAL_CUES } = await import('/web/kit/kit.js');
  const { playVoice } = await import('/web/audio/strokes.js');
  const named = { ...VOICES, ...USUAL_CUES };
  for (const [subject, { cues = {} }] of Object.entries(KIT))
    for (const cue in cues) named[`${subject}.${cue}`] = cues[cue];
  const voices = Object.values(named);
  const floors = Object.keys(KIT).filter((name) => KIT[name].roll);
  const RATE = 24000;
  const START = 0.3; // The limiter takes a moment to open.
  async function render(seconds, play) {
    const context = new OfflineAudioContext(2, seconds * RATE, RATE);
    const synth = createSynth(context);
    synth.setScene('ring1');
    context.suspend(START).then(() => (play(synth), context.resume()));
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (from) => samples.slice(from * RATE).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    const tail = samples.slice(-RATE / 2);
    const crossings = tail.filter((value, i) => value > 0 && tail[i - 1] <= 0).length;
    return { peak: peak(0), end: peak(seconds - 0.05), crossings };
  }
  const each = async (values, seconds, play) => {
    const results = [];
    for (const value of values) results.push(await render(seconds, (synth) => play(synth, value)));
    return results;
  };
  const score = (voice, amount) => {
    const calls = [];
    const note =
      (_, name) =>
      (...values) => (calls.push([name, ...values]), 440);
    playVoice(new Proxy({}, { get: note }), voice, amount);
    return calls;
  };
  const lasts = (voice) =>
    voice === VOICES.ending ? 8 : Object.values(VOICES).includes(voice) ? 5 : 4;
  return {
    names: Object.keys(named),
    scores: voices.map((voice) => JSON.stringify(score(voice, 4))),
    gold: [0, 1, 2, 5].map((run) => score(VOICES.gold, run)[0][1][0]),
    voices: await Promise.all(
      voices.map((voice) => render(lasts(voice), (synth) => playVoice(synth, voice, 7))),
    ),
    knocks: await each([1, 5, 14], 1, (synth, speed) => playVoice(synth, VOICES.knock, speed)),
    rolls: await each([0, 2, 8, 17], 1.5, (synth, speed) => synth.roll(speed, false)),
    floors: Object.fromEntries(
      (await each(floors, 1.5, (synth, name) => synth.roll(8, false, KIT[name].roll))).map(
        (sound, i) => [floors[i], sound],
      ),
    ),
    uproar: await render(3, (synth) => {
      synth.roll(17, true);
      for (const voice of voices) playVoice(synth, voice, 1e6);
    }),
  };
}

const rises = (values) => values.every((value, i) => i === 0 || value > values[i - 1]);

test('every event has its own voice, at a level that can be heard and never clips', async (t) => {
  const game = await openGame(t);
  await game.page.route('**/web/**/*.js', (route) =>
    route.fulfill({ path: path.join(ROOT, new URL(route.request().url()).pathname) }),
  );
  const heard = await game.page.evaluate(renderCases);

  const silent = EventKindNames.filter((name) => name !== 'cue' && !heard.names.includes(name));
  assert.deepEqual(silent, []);
  assert.equal(new Set(heard.scores).size, heard.names.length);
  heard.voices.forEach(({ peak, end }, kind) => {
    assert.ok(peak > 0.02 && peak < 0.8, `${heard.names[kind]} peaks at ${peak}`);
    assert.ok(end < 0.001, `${heard.names[kind]} dies away`);
  });
  assert.ok(heard.uproar.peak < 0.98, `all at once peak at ${heard.uproar.peak}`);
  assert.ok(rises(heard.knocks.map(({ peak }) => peak)), 'knocks follow impact');
  assert.equal(heard.rolls[0].peak, 0, 'a still ball is silent');
  assert.ok(rises(heard.rolls.map(({ peak }) => peak)), 'the roll grows with speed');
  assert.ok(rises(heard.rolls.map(({ crossings }) => crossings)), 'and so does its pitch');
  const stone = heard.rolls[2];
  for (const [name, { peak }] of Object.entries(heard.floors))
    assert.ok(
      peak > stone.peak / 2 && peak < stone.peak * 2.5,
      `${name} rolls at ${peak / stone.peak} of stone`,
    );
  const { belt, current, sand, ice } = heard.floors;
  assert.ok(
    rises([belt, current, sand, ice].map(({ crossings }) => crossings)),
    'floors differ in pitch',
  );
  assert.ok(rises(heard.gold), 'gold climbs');
});

function spyOnSound() {
  Object.assign(window, { contexts: [], buzzes: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  navigator.vibrate = (pattern) => window.buzzes.push(pattern);
}

test('sound stops in a pause, returns after an interruption, and stays muted', async (t) => {
  const game = await openGame(t, { init: spyOnSound });
  const becomes = (state) => game.until((wanted) => window.contexts[0]?.state === wanted, state);
  assert.equal(await game.page.evaluate(() => window.contexts.length), 0);
  await game.start();
  await becomes('running');

  await game.ticks(30);
  await game.tilt(30, -30);
  await game.until(() => window.buzzes.length > 0);

  await game.page.evaluate(() => window.contexts[0].suspend());
  await game.touch('Start', [200, 500]);
  await game.touch('End');
  await becomes('running');

  await setHidden(game, true);
  await becomes('suspended');
  await setHidden(game, false);
  await becomes('running');

  await game.page.keyboard.press('Escape');
  await becomes('suspended');
  await game.page.click('#pause [data-do=settings]');
  await game.page.uncheck('[name=sound]');
  await sleep(2500);
  await game.reload();
  await game.until(() => plumb.state().saving);
  await game.start();
  await game.ticks(10);
  assert.equal(await game.page.evaluate(() => window.contexts.length), 0);
});
