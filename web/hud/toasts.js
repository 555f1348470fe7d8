// Large words over the game, for what has just happened.
import {
  BallKindNames,
  BORER_HEALTH,
  FeatNames,
  GATES_PER_SEAL,
  PHASE_PLAYING,
  SEAL_COUNT,
  WELL_HEALING_COMBO,
  WELL_WINDING_COMBO,
} from '#c';
import { $, element } from '../dom.js';
import { engine, status } from '../engine/engine.js';
import { readLevel } from '../levels/level.js';
import { run, trialNumber } from '../screens/flow.js';
import { openedPack } from '../packs.js';
import { notify } from '../screens/screens.js';
import { charmWords, medalName, ringName, trialWords, zoneWords } from '../text/names.js';
import { optionalText, t } from '../text/text.js';

const TOAST_MS = 2400;

let timer = 0;

/** @type {(title: string, more?: string, milliseconds?: number) => void} */
function toast(title, more = '', milliseconds = TOAST_MS) {
  $('#toast').replaceChildren(title, element('small', {}, more));
  clearTimeout(timer);
  timer = window.setTimeout(() => $('#toast').replaceChildren(), milliseconds);
}

/** @param {number} ring */
function announceRing(ring) {
  const [count, total] = [status.ringGates[ring - 1], GATES_PER_SEAL];
  toast(ringName(ring), count < total ? t('toasts.gatesToSeal', { count, total }) : '');
}

/** @param {number} ring */
function announceVictory(ring) {
  const prize = BallKindNames[engine.wardrobe()?.ballRings.indexOf(ring) ?? -1];
  const ball = optionalText(`outfit.balls.${prize}.name`);
  toast(t('toasts.guardianFalls'), ball && t('toasts.newBall', { ball }));
}

/** @param {number} count */
function announceCombo(count) {
  const prize = count >= WELL_HEALING_COMBO ? t('well.comboHeart') : t('well.comboShots');
  toast(t('toasts.combo', { count }), count >= WELL_WINDING_COMBO ? prize : '');
}

// Its name and its hint, as it begins.
export function announceLevel() {
  if (!run.level || status.phase !== PHASE_PLAYING || status.clock || run.host.trying) return;
  const { name, hint } = trialWords(trialNumber(), readLevel(run.level));
  toast(name, hint, hint ? 2 * TOAST_MS : TOAST_MS);
}

// Likewise, in a dead end.
export function announceFoundTrial() {
  const trial = openedPack('trials')?.script.allTrials()[status.foundTrial - 1];
  if (trial) toast(trial.name, trial.hint, 2 * TOAST_MS);
}

/** By the event's name. @type {Record<string, (amount: number) => unknown>} */
const TOASTS = {
  bank: (count) => count && toast(t('toasts.bank', { count })),
  lantern: () => toast(t('toasts.lantern')),
  recover: (count) => toast(t('toasts.recover', { count })),
  death: () =>
    status.inLabyrinth && status.gold && toast(t('toasts.dropped'), t('toasts.droppedWhere')),
  heap: (count) => toast(t('toasts.heap'), t('toasts.heapJoined', { count })),
  ring: announceRing,
  upgrade: (charm) => toast(charmWords(charm).name, charmWords(charm).effect),
  seal: (ring) =>
    toast(t('toasts.seal'), status.seals === SEAL_COUNT ? t('toasts.lastWell') : ringName(ring)),
  hunt: (rooms) =>
    rooms
      ? toast(t('toasts.huntStirs'), t('toasts.huntStirsMore'))
      : toast(t('toasts.huntWakes'), t('toasts.huntWakesMore')),
  robbed: (count) => toast(t('toasts.robbed', { count })),
  guardianWakes: () => toast(t('toasts.guardianWakes'), t('toasts.guardianWakesMore')),
  guardianFalls: announceVictory,
  'medal.on': (count) => toast(medalName(status.medalInReach), t('toasts.medalPays', { count })),
  solved: () => toast(t('toasts.solved')),
  feat: (feat) => notify('feat', t('toasts.feat', { name: t(`feats.${FeatNames[feat]}.name`) })),
  combo: announceCombo,
  'zone.on': (zone) => toast(zoneWords(zone).name, zoneWords(zone).effect, 1.5 * TOAST_MS),
  'borer.warn': () =>
    status.bossHealth === BORER_HEALTH && toast(t('well.boss'), t('well.bossAdvice')),
  'borer.fall': () => toast(t('well.bossFalls')),
  key: () => toast(t('toasts.key'), t('toasts.keyNext')),
  gateClear: (count) =>
    toast(t('toasts.gateClear'), count ? t('toasts.broughtBack', { count }) : ''),
};

/** @type {(event: string, amount: number) => unknown} */
export const announce = (event, amount) => TOASTS[event]?.(Math.round(amount));
