// The records screen.
import { SEAL_COUNT } from '#c';
import { $, element, figureRows } from '../dom.js';
import { engine, status, worldNames } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { medalName, worldTitle } from '../text/names.js';
import { clockText, t } from '../text/text.js';
import { run, today } from './flow.js';
import { addActions, pushScreen } from './screens.js';

/** @typedef {import('../dom.js').Figure} Figure */

const DIFFICULTIES = /** @type {const} */ ([0, 1, 2, 3]);

/** @returns {Figure[]} */
export const labyrinthFigures = () => [
  [t('records.farthest'), status.farthest],
  [t('records.roomsSeen'), status.roomsSeen],
  [t('records.gatesCleared'), status.gatesCleared],
  [t('records.goldBanked'), status.lifetimeBanked],
  [t('records.seals'), t('menus.outOf', { count: status.seals, total: SEAL_COUNT })],
];

/** @returns {Figure[]} */
export function dailyFigures() {
  const { clock, streak, bestStreak, days } = /** @type {import('#c').DailyRecord} */ (
    engine.dailies(today())
  );
  return [
    [t('records.bestToday'), clock ? clockText(clock, true) : '–'],
    [t('records.streak'), streak],
    [t('records.bestStreak'), bestStreak],
    [t('records.days'), days],
  ];
}

/** @type {(world: number) => Figure[]} */
const worldFigures = (world) =>
  DIFFICULTIES.flatMap((difficulty) => {
    const best = engine.best(world, difficulty);
    if (!best) return [];
    const parts = [
      best.wins && clockText(best.clock, true),
      medalName(best.medal),
      !best.wins && t('records.gold', { count: best.gold }),
      best.combo > 1 && t('hud.times', { count: best.combo }),
    ];
    const label = t('records.won', {
      difficulty: t(`worlds.difficulty.${difficulty}`),
      wins: best.wins,
      runs: best.runs,
    });
    return [[label, parts.filter(Boolean).join(' · ')]];
  });

/** @type {(title: string, figures: Figure[]) => Element[]} */
const section = (title, figures) =>
  figures.length ? [element('h3', {}, title), element('dl', {}, ...figureRows(figures))] : [];

addActions({
  records() {
    $('#records .plate > div').replaceChildren(
      ...section(worldTitle('labyrinth'), run.saved ? labyrinthFigures() : []),
      ...worldNames.flatMap((name, world) =>
        WORLDS[name].timed
          ? section(worldTitle(name), name === 'daily' ? dailyFigures() : worldFigures(world))
          : [],
      ),
    );
    pushScreen('records');
  },
});
