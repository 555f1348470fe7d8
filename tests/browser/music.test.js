import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { SCENES } from '../../web/audio/scenes.js';
import { MODES, passageOf } from '../../web/music/score.js';
import { openGame, ROOT, SOAK } from './support/game.js';
import { openVirtual, press } from './support/player.js';

const FOLDER = path.join(ROOT, 'web/music/themes');
const THEMES = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    path.basename(file, '.json'),
    JSON.parse(readFileSync(path.join(FOLDER, file), 'utf8')),
  ]),
);

const pitchClass = ({ semitones }) => (semitones + 48) % 12;

// A section's tune, and the triads that go under it.
function tuneOf(theme, section) {
  const parts = { lead: {}, triad: { pattern: '1+3+5' } };
  const { notes } = passageOf({ ...theme, parts, form: [`${section} lead`] }, 0);
  const of = (part) => notes.filter((note) => note.part === part);
  return { tune: of(parts.lead), triads: of(parts.triad) };
}

test('each scene has a theme in its key, with sections, and a tune that fits its chords', () => {
  assert.deepEqual(Object.keys(THEMES).sort(), Object.keys(SCENES).sort());
  for (const [name, theme] of Object.entries(THEMES)) {
    const strays = SCENES[name].scale.filter((note) => !MODES[theme.mode].includes(note));
    assert.deepEqual(strays, [], `${name}'s bells are in its mode`);
    const seconds = theme.form.reduce((sum, _, i) => sum + passageOf(theme, i).seconds, 0);
    assert.ok(seconds > 75, `${name} repeats after ${seconds} s`);
    assert.ok(Object.keys(theme.sections).length > 1, `${name} has sections`);
    for (const section in theme.sections) {
      const { tune, triads } = tuneOf(theme, section);
      for (const note of tune) {
        const chord = triads.filter(({ at }) => at === note.at).map(pitchClass);
        const fits = chord.length === 0 || chord.includes(pitchClass(note));
        assert.ok(fits, `${name} ${section} begins a bar off its chord, at ${note.at} s`);
      }
    }
  }
});

test('no two themes share much of a tune, in any key or rhythm', () => {
  const phrases = Object.entries(THEMES).map(([name, theme]) => {
    const notes = Object.keys(theme.sections).flatMap((section) => tuneOf(theme, section).tune);
    const steps = notes.slice(1).map(({ semitones }, i) => semitones - notes[i].semitones);
    return { name, runs: steps.slice(4).map((_, i) => steps.slice(i, i + 5).join()) };
  });
  for (const a of phrases) {
    for (const b of phrases.filter((other) => other !== a)) {
      const shared = a.runs.filter((run) => b.runs.includes(run)).length / a.runs.length;
      assert.ok(shared < 0.1, `${b.name} has ${shared} of ${a.name}'s runs of six notes`);
    }
  }
});

// Runs in the page. Renders a theme through the game's own mixer, and measures it.
async function render({ name, theme, seconds, layers, volume = 1 }) {
  const { createSynth } = await import('/web/audio/synth.js');
  const { SCENES } = await import('/web/audio/scenes.js');
  const { perform } = await import('/web/music/performance.js');
  const RATE = 24000;
  let seed = 1; // The echo is made of noise, and must be the same each time.
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const synth = createSynth(context);
  synth.setScene(name);
  synth.setVolumes({ effects: 1, music: volume });
  const performance = perform(theme, SCENES[name].keynote, synth.music);
  performance.playUntil(2, layers);
  for (let time = 1; time < seconds; time++)
    context.suspend(time).then(() => (performance.playUntil(time + 2, layers), context.resume()));
  const samples = (await context.startRendering()).getChannelData(0);
  const decibels = (part) =>
    10 * Math.log10(part.reduce((sum, each) => sum + each * each, 0) / part.length);
  const bySecond = Array.from({ length: seconds }, (_, i) =>
    decibels(samples.subarray(i * RATE, (i + 1) * RATE)),
  );
  const peak = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return { level: decibels(samples), faintest: Math.min(...bySecond), peak };
}

test('each theme plays at an even level, grows with its layers, and never clips', async (t) => {
  const game = await openGame(t);
  await game.page.route('**/web/**/*.js', (route) =>
    route.fulfill({ path: path.join(ROOT, new URL(route.request().url()).pathname) }),
  );
  for (const [name, theme] of Object.entries(THEMES)) {
    const hear = (speed, danger, volume) =>
      game.page.evaluate(render, {
        name,
        theme,
        volume,
        seconds: SOAK ? 200 : 6,
        layers: { speed, danger },
      });
    const [calm, loudest] = [await hear(0, 0), await hear(1, 1, (10 / 7) ** 2)];
    t.diagnostic(`${name}: ${calm.level.toFixed(1)} dBFS, at most ${loudest.peak.toFixed(2)}`);
    assert.ok(calm.level > -32 && calm.level < -23, `${name} plays at ${calm.level} dBFS`);
    assert.ok(calm.faintest > calm.level - 12, `${name} drops to ${calm.faintest} dBFS`);
    assert.ok(loudest.peak < 0.8, `${name} peaks at ${loudest.peak}`);
    if (name === 'title' || name === 'ending') continue; // Neither is heard in play.
    for (const layered of [await hear(1, 0), await hear(0, 1)])
      assert.ok(
        layered.level > calm.level + 0.3,
        `${name}: a layer adds ${layered.level - calm.level} dB`,
      );
  }
});

// Counts the notes of the music, which alone plays from mono buffers.
function countNotes() {
  window.notes = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    if (this.buffer.numberOfChannels === 1) window.notes++;
    start.apply(this, values);
  };
}

test('music loads after the first roll, rests in a pause, and has a volume of its own', async (t) => {
  const game = await openVirtual(t, { init: countNotes });
  const isAsked = () => game.requests.some((url) => /music-\w+\.js$/.test(url));
  const notes = () => game.page.evaluate(() => window.notes);
  const plays = async () => game.until((was) => window.notes > was + 3, await notes());
  async function rests() {
    const was = await notes();
    await game.page.waitForTimeout(1500);
    assert.equal(await notes(), was);
  }
  await game.until(() => plumb.state().saving);
  assert.ok(!isAsked());
  await game.start();
  await plays();
  assert.ok(isAsked());

  await press(game, 'pause');
  await rests();
  await press(game, 'settings');
  await plays();
  await game.page.fill('[name=musicVolume]', '0');
  await rests();
  await game.reload();
  await game.until(() => plumb.state().saving);
  assert.equal(await game.page.inputValue('[name=musicVolume]'), '0');
  assert.equal(await game.page.inputValue('[name=effectsVolume]'), '7');
});
