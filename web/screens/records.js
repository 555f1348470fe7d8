// The records screen.
import { EDITION, PROFILE_GHOSTS, SEAL_COUNT } from '#c';
import { $, element, figureRows } from '../dom.js';
import { engine, status, worldNames } from '../engine/engine.js';
import { WORLDS } from '../engine/worlds.js';
import { courseName, editionName, guardianName, medalName, worldTitle } from '../text/names.js';
import { clockText, t } from '../text/text.js';
import { courseFrom, guardianBest, run } from './flow.js';
import { showGhost } from './result.js';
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
function dailyFigures() {
  const { streak, bestStreak, days } = /** @type {import('#c').Streaks} */ (engine.streaks());
  return [
    [t('records.streak'), streak],
    [t('records.bestStreak'), bestStreak],
    [t('records.days'), days],
  ];
}

/** @returns {Figure[]} */
const guardianFigures = () =>
  Array.from({ length: SEAL_COUNT }, (_, i) => i + 1)
    .filter(guardianBest)
    .map((ring) => [guardianName(ring), clockText(guardianBest(ring), true)]);

/** @type {(world: number, edition: number) => Figure[]} */
const worldFigures = (world, edition) =>
  DIFFICULTIES.flatMap((difficulty) => {
    const best = engine.best(world, edition, difficulty);
    if (!best) return [];
    const name = t(`worlds.difficulty.${difficulty}`);
    if (WORLDS[worldNames[world]].bottomless)
      return [
        [
          t('records.falls', { difficulty: name, count: best.runs }),
          t('well.fathoms', { count: best.done }),
        ],
      ];
    const parts = [
      best.wins && clockText(best.clock, true),
      medalName(best.medal),
      !best.wins && t('records.gold', { count: best.gold }),
      best.combo > 1 && t('hud.times', { count: best.combo }),
    ];
    const label = t('records.won', {
      difficulty: name,
      wins: best.wins,
      runs: best.runs,
    });
    return [[label, parts.filter(Boolean).join(' · ')]];
  });

/** @type {(title: string, figures: Figure[]) => Element[]} */
const section = (title, figures) =>
  figures.length ? [element('h3', {}, title), element('dl', {}, ...figureRows(figures))] : [];

/** @type {(name: string, world: number) => Element[]} Each edition's courses have their own. */
function worldSections(name, world) {
  if (!WORLDS[name].timed) return [];
  if (name === 'guardian') return section(t('records.guardians'), guardianFigures());
  if (WORLDS[name].dated) return section(worldTitle(name), dailyFigures());
  return Array.from({ length: EDITION }, (_, i) => EDITION - i).flatMap((edition) =>
    section(
      [worldTitle(name), editionName(edition)].filter(Boolean).join(' · '),
      worldFigures(world, edition),
    ),
  );
}

// The runs that are kept as ghosts, each of which can be watched, raced and saved.
function ghostSection() {
  const buttons = Array.from({ length: PROFILE_GHOSTS }).flatMap((_, slot) => {
    const kept = engine.ghost(slot)?.run;
    if (!kept) return [];
    return element(
      'button',
      { className: 'ghost', onclick: () => showGhost(slot) },
      courseName(courseFrom(kept.course)),
      element('b', {}, clockText(kept.tally.clock, true)),
    );
  });
  return buttons.length ? [element('h3', {}, t('records.ghosts')), ...buttons] : [];
}

function showRecords() {
  $('#records .plate > div').replaceChildren(
    ...section(worldTitle('labyrinth'), run.saved ? labyrinthFigures() : []),
    ...worldNames.flatMap(worldSections),
    ...ghostSection(),
  );
  pushScreen('records');
}

export const setUpRecords = () => addActions({ records: showRecords });
