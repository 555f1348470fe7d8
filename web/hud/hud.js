// The gauges over the game. Each is redrawn only when its own numbers change.
import { CONTROL_TOUCH, DRIVER_PLAYER, SEAL_COUNT } from '#c';
import { $, element, icon } from '../dom.js';
import { status, watch } from '../engine/engine.js';
import { sceneKind, sceneName, sceneWorld } from '../engine/worlds.js';
import { readLevel } from '../levels/level.js';
import { run } from '../screens/flow.js';
import { guardianName, medalName } from '../text/names.js';
import { clockText, numberText, optionalText, t } from '../text/text.js';
import { announceFoundTrial, announceLevel } from './toasts.js';
import { setUpWellGauges } from './well.js';

const MOST_KEY_ICONS = 6;

/** @param {number} count */
const multiplier = (count) => (count > 1 ? t('hud.times', { count }) : '');

/** @type {(name: string, full: number, all: number) => Element[]} */
const pips = (name, full, all) =>
  Array.from({ length: all }, (_, i) => icon(name, i < full ? 'full' : 'empty'));

/** @type {(selector: string, label: string, children: Element[]) => void} */
function picture(selector, label, children) {
  const gauge = $(selector);
  gauge.replaceChildren(...children);
  gauge.setAttribute('aria-label', label);
  gauge.hidden = !children.length;
}

function showHearts() {
  const { hearts, heartsMax, shields } = status;
  const all = [...pips('heart', hearts, heartsMax), ...pips('shield', shields, shields)];
  const label = t('hud.health', {
    hearts: t('hud.hearts', { count: hearts }),
    shields: t('hud.shields', { count: shields }),
  });
  picture('#hearts', label, all);
}

const shotGauge = $('#shots');

// Shots change several times a second, so their icons are kept.
function showShots() {
  const { shots, shotsMax } = status;
  if (shotGauge.childElementCount !== shotsMax || !shotsMax)
    picture('#shots', '', pips('shot', shotsMax, shotsMax));
  shotGauge.setAttribute('aria-label', t('hud.shots', { count: shots }));
  for (let i = 0; i < shotsMax; i++)
    shotGauge.children[i].setAttribute(
      'class',
      i < shots ? 'icon shot-icon full' : 'icon shot-icon empty',
    );
}

let counted = { level: '', gold: 0 };

// How much a level holds. Undefined in any other world.
function levelGold() {
  if (run.level !== counted.level)
    counted = { level: run.level, gold: run.level ? readLevel(run.level).gold : 0 };
  return run.level ? counted.gold : undefined;
}

function showGold() {
  const total = levelGold();
  $('#gold').hidden = total === 0 || Boolean(status.guardian);
  $('#gold b').textContent = total
    ? t('levels.gold', { count: status.gold, total })
    : numberText(status.gold);
  $('#worth').textContent = status.inLabyrinth ? multiplier(status.worth) : '';
  $('#worth').classList.toggle('hunted', Boolean(status.hunted));
  $('#banked b').textContent = numberText(status.banked);
  $('#banked').hidden = !status.inLabyrinth;
}

function showSeals() {
  const dials = status.ringGates.map((gates, i) => {
    const dial = element('i', { className: i + 1 === status.ring ? 'here' : '' });
    dial.classList.toggle('sealed', Boolean((status.sealed >> i) & 1));
    dial.style.setProperty('--gates', `${gates}`);
    return dial;
  });
  picture(
    '#seals',
    t('hud.seals', { count: status.seals, total: SEAL_COUNT }),
    status.inLabyrinth ? dials : [],
  );
}

function showClock() {
  $('#clock').hidden = Boolean(status.inLabyrinth);
  $('#clock').textContent = clockText(status.clock);
}

function showTarget() {
  const { medalInReach: medal, medalTicks } = status;
  const toBeat = run.host.invitation?.clock;
  const values = {
    medal: medalName(medal),
    time: toBeat ? clockText(toBeat, true) : clockText(medalTicks[medal - 1]),
  };
  const key = toBeat ? 'levels.toBeat' : sceneName() === 'level' ? 'levels.par' : 'hud.target';
  $('#target').textContent = toBeat || medal ? t(key, values) : '';
}

const SPLIT_MS = 2500;
let splitTimer = 0;

function showSplit() {
  const { split, behind } = status;
  const ahead = behind < 0;
  const time = clockText(Math.abs(behind), true);
  $('#split').textContent = split ? t(ahead ? 'hud.ahead' : 'hud.behind', { time }) : '';
  $('#split').classList.toggle('ahead', ahead);
  clearTimeout(splitTimer);
  if (split) splitTimer = window.setTimeout(() => $('#split').replaceChildren(), SPLIT_MS);
}

function showDone() {
  const { done, total } = status;
  const { doneIcon, bottomless } = sceneWorld();
  if (bottomless) return $('#done').replaceChildren(t('well.fathoms', { count: done }));
  const leg = status.leg ? t('hud.leg', { at: status.leg }) : '';
  const at = Math.min(done + 1, total);
  const part = total > 1 ? optionalText(`worlds.${sceneName()}.progress`, { at, total }) : '';
  const icons = doneIcon
    ? pips(doneIcon, done, sceneName() === 'level' ? Math.min(total, MOST_KEY_ICONS) : 1)
    : [];
  $('#done').replaceChildren([leg, part].filter(Boolean).join(' · '), ...icons);
}

// Its health is a bar of studs, in a group for each phase.
function showGuardian() {
  const { guardian, done, total } = status;
  $('#hint').classList.toggle('high', Boolean(guardian));
  if (!guardian) return picture('#guardian', '', []);
  const [name, count] = [guardianName(guardian), total - done];
  const studs = Array.from({ length: total }, (_, i) =>
    element('i', { className: i < count ? 'full' : '' }),
  );
  picture('#guardian', t('hud.guardian', { name, count, total }), [
    element('b', {}, name),
    ...studs,
  ]);
}

function showButtons() {
  const playing = status.driver === DRIVER_PLAYER;
  $('#button').hidden = !playing || status.control !== CONTROL_TOUCH;
  $('#button').textContent = optionalText(`worlds.${sceneKind()}.button`) || t('hud.brake');
  $('#map-button').hidden = !playing || !status.inLabyrinth;
  $('#outfit-button').hidden = !playing || !status.canTravel || !status.gatesCleared;
  $('#offer-button').hidden = !playing || !status.inLabyrinth || !status.offers;
  $('#offer-button').classList.toggle('brass', Boolean(status.affordable));
}

export function setUpHud() {
  setUpWellGauges();
  watch(['phase'], announceLevel);
  watch(['foundTrial'], announceFoundTrial);
  watch(['scene', 'hearts', 'heartsMax', 'shields'], showHearts);
  watch(['phase', 'scene', 'ring', 'gold', 'worth', 'banked', 'hunted'], showGold);
  watch(['scene', 'ring', 'ringGates', 'sealed'], showSeals);
  watch(['scene', 'ring', 'clock'], showClock);
  watch(['phase', 'medalInReach', 'medalTicks'], showTarget);
  watch(['scene', 'world', 'done', 'total', 'leg'], showDone);
  watch(['split'], showSplit);
  watch(['guardian', 'done'], showGuardian);
  watch(['scene', 'ring', 'control', 'driver', 'offers', 'affordable', 'canTravel'], showButtons);
  watch(['shots', 'shotsMax'], showShots);
  watch(['scene'], () => $('#toast').classList.toggle('low', Boolean(sceneWorld().ballHigh)));
  watch(['combo'], () => ($('#combo').textContent = multiplier(status.combo)));
  watch(['beatsLeft'], () => ($('#count').textContent = `${status.beatsLeft || ''}`));
}
