// All that a level may hold, as the C's tables have it.
import { TILE_KIND_COUNT } from '#c';
import { engine } from '../engine/engine.js';

/** @typedef {import('#c').TileFacts} TileKind */
/** @typedef {import('#c').OptionFacts & {choices: string[]}} Option */
/** @typedef {import('#c').ThingFacts & {options: Option[]}} ThingKind */

export const FACINGS = ['north', 'east', 'south', 'west'];
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]; // Toward each of those.

export const TILES = Array.from(
  { length: TILE_KIND_COUNT },
  (_, kind) => engine.tileFacts(kind) ?? [],
).flat();

/** @type {(thing: number, index: number) => Option} */
function readOption(thing, index) {
  const option = /** @type {import('#c').OptionFacts} */ (engine.optionFacts(thing, index));
  const length = option.hasChoices ? option.high + 1 : 0;
  return {
    ...option,
    choices: Array.from({ length }, (_, i) => engine.optionChoice(thing, index, i)),
  };
}

/** @type {Record<string, ThingKind>} */
export const THINGS = {};
for (let i = 0, kind; (kind = engine.thingFacts(i)); i++) {
  const options = Array.from({ length: kind.optionCount }, (_, index) => readOption(i, index));
  if (!kind.derived) THINGS[kind.name] = { ...kind, options };
}

/** @type {Record<string, TileKind>} */
export const TILE_OF_MARK = Object.fromEntries(
  TILES.flatMap((kind) => [...kind.marks].map((mark) => [mark, kind])),
);

export const MARK = Object.fromEntries(TILES.map(({ name, marks }) => [name, marks[0]]));
