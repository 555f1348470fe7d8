// The page's rows for floors and things, against the C's tables. It needs no browser.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CueNames, EventKindNames } from '#c';
import english from '#english';
import { LESSON_WORDS, LESSONS } from '../../web/hud/lessons.js';
import { KIT } from '../../web/kit/kit.js';

const root = new URL('../../', import.meta.url);
const source = (file) => readFileSync(new URL(file, root), 'utf8');

// The floors and things that came after edition 1, and that a level can name.
function kitInC() {
  const floors = [...source('src/map/tile_kinds.c').matchAll(/= {"(.+?)", ".+?", \d([^]*?)},\n/g)]
    .filter(([, , rest]) => !/\.(item|derived)/.test(rest))
    .map(([, name]) => name);
  const things = readdirSync(new URL('src/things', root), { recursive: true })
    .filter((file) => file.endsWith('.c'))
    .flatMap((file) => source(`src/things/${file}`).match(/const ThingKind \w+ = {[^]*?};/g) ?? [])
    .filter((kind) => kind.includes('.edition') && !kind.includes('.derived'))
    .map((kind) => /\.name = "(.+?)"/.exec(kind)[1]);
  return [...floors, ...things];
}

test('each floor and thing of the kit has a sound and a line of help', () => {
  const names = kitInC();
  assert.ok(names.includes('ice') && names.includes('hole'));
  for (const name of names) {
    assert.ok(KIT[name]?.cues || KIT[name]?.roll, `web/kit/ gives ${name} no sound`);
    assert.ok(KIT[name].help, `web/kit/ gives ${name} no help`);
  }
});

test('each lesson has words, a bit of its own, and signals that can come', () => {
  const cues = Object.keys(KIT).flatMap((name) => CueNames.map((cue) => `${name}.${cue}`));
  const signals = [...EventKindNames, ...cues, 'play', 'skid', 'map'];
  const owners = [];
  for (const [key, { bit, after, until = [] }] of Object.entries(LESSONS)) {
    assert.ok(english[key], `${key} has no words`);
    assert.ok(bit < 32 * LESSON_WORDS.length, `the save has no room for the bit of ${key}`);
    assert.equal((owners[bit] ??= key), key, `two lessons have bit ${bit}`);
    for (const signal of after ? [after, ...until] : until)
      assert.ok(signals.includes(signal), `${key} waits for ${signal}`);
  }
});
