// The records screen.
import { $, element, figureRows } from '../dom.js';
import { readNumbers, readStruct, status, wasm, worldNames } from '../engine/engine.js';
import { run, today } from './flow.js';
import { sealCount } from '../hud/hud.js';
import { addActions, pushScreen } from './screens.js';
import { clockText, MEDALS, WORLDS } from '../text/words.js';

/** @typedef {import('../dom.js').Figure} Figure */

const BEST = { runs: 0, wins: 0, clock: 0, medal: 0, gold: 0, combo: 0 }; // save/profile.h
const DIFFICULTIES = ['Usual', 'Easy', 'Medium', 'Hard'];

/** @type {(world: number, difficulty: number) => typeof BEST | 0} */
export function bestOf(world, difficulty) {
  const address = wasm._plumb_best(world, difficulty);
  return address && readStruct(address, BEST);
}

/** @returns {Figure[]} */
export const labyrinthFigures = () => [
  ['Farthest, in rooms', status.farthest],
  ['Rooms seen', status.roomsSeen],
  ['Gates cleared', status.gatesCleared],
  ['Gold banked', status.lifetimeBanked],
  ['Seals', `${sealCount()} of 5`],
];

/** @returns {Figure[]} */
export function dailyFigures() {
  const [clock, streak, bestStreak, days] = readNumbers(wasm._plumb_dailies(today()), 4);
  return [
    ['Best today', clock ? clockText(clock, true) : '–'],
    ['Days in a row', streak],
    ['Longest streak', bestStreak],
    ['Days finished', days],
  ];
}

/** @type {(world: number) => Figure[]} */
const worldFigures = (world) =>
  DIFFICULTIES.flatMap((label, difficulty) => {
    const best = bestOf(world, difficulty);
    if (!best) return [];
    const parts = [
      best.wins && clockText(best.clock, true),
      MEDALS[best.medal],
      !best.wins && `${best.gold} gold`,
      best.combo > 1 && `×${best.combo}`,
    ];
    return [[`${label} · ${best.wins} of ${best.runs} won`, parts.filter(Boolean).join(' · ')]];
  });

/** @type {(title: string, figures: Figure[]) => Element[]} */
const section = (title, figures) =>
  figures.length ? [element('h3', {}, title), element('dl', {}, ...figureRows(figures))] : [];

addActions({
  records() {
    $('#records .plate > div').replaceChildren(
      ...section('Labyrinth', run.saved ? labyrinthFigures() : []),
      ...worldNames.flatMap((name, world) =>
        WORLDS[name].timed
          ? section(WORLDS[name].title, name === 'daily' ? dailyFigures() : worldFigures(world))
          : [],
      ),
    );
    pushScreen('records');
  },
});
