// The gauges over the game. Each is redrawn only when its own numbers change.
import { $, element, icon } from '../dom.js';
import { PLAYER, status, TOUCH, watch } from '../engine/engine.js';
import { clockText, MEDALS, runWorld, sceneWorld } from '../text/words.js';

export const SEAL_COUNT = 5;
const GATES_PER_SEAL = 3;

export const ringGates = () =>
  [status.gates1, status.gates2, status.gates3, status.gates4, status.gates5].map((gates) =>
    Math.min(gates, GATES_PER_SEAL),
  );
export const sealCount = () => ringGates().filter((gates) => gates === GATES_PER_SEAL).length;

// On the Labyrinth's own floor, and not behind a gate or in a leg of the Daily.
export const inLabyrinth = () => status.ring > 0 && status.scene === status.world;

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
  picture('#hearts', `${hearts} hearts, ${shields} shields`, all);
}

const shotGauge = $('#shots');

// Shots change several times a second, so their icons are kept.
function showShots() {
  const { shots, shotsMax } = status;
  if (shotGauge.childElementCount !== shotsMax || !shotsMax)
    picture('#shots', '', pips('shot', shotsMax, shotsMax));
  shotGauge.setAttribute('aria-label', `${shots} shots`);
  for (let i = 0; i < shotsMax; i++)
    shotGauge.children[i].setAttribute(
      'class',
      i < shots ? 'icon shot-icon full' : 'icon shot-icon empty',
    );
}

function showGold() {
  $('#gold b').textContent = `${status.gold}`;
  $('#worth').textContent = inLabyrinth() && status.worth > 1 ? `×${status.worth}` : '';
  $('#banked b').textContent = `${status.banked}`;
  $('#banked').hidden = !inLabyrinth();
}

function showSeals() {
  const dials = ringGates().map((gates, i) => {
    const dial = element('i', { className: i + 1 === status.ring ? 'here' : '' });
    dial.style.setProperty('--gates', `${gates}`);
    return dial;
  });
  picture('#seals', `${sealCount()} of 5 seals`, inLabyrinth() ? dials : []);
}

function showClock() {
  $('#clock').hidden = inLabyrinth();
  $('#clock').textContent = clockText(status.clock);
  // The best medal that is still to be had, where the clock on show is the one that earns it.
  const times =
    runWorld().timed && status.scene !== status.world
      ? []
      : [0, status.forBronze, status.forSilver, status.forGold];
  const medal = times.findLastIndex((ticks) => ticks > status.clock);
  $('#target').textContent =
    medal > 0 && !status.heartsMax ? `${MEDALS[medal]} by ${clockText(times[medal])}` : '';
}

function showDone() {
  const { done, total, runDone } = status;
  const { unit } = sceneWorld();
  const leg = runWorld().timed && status.scene !== status.world ? `Leg ${runDone + 1}` : '';
  const part = unit && total > 1 ? `${unit} ${Math.min(done + 1, total)}/${total}` : '';
  const key = unit === 'Key' ? pips('key', done, 1) : [];
  $('#done').replaceChildren([leg, key.length ? '' : part].filter(Boolean).join(' · '), ...key);
}

function showButtons() {
  const playing = status.driver === PLAYER;
  $('#button').hidden = !playing || status.control !== TOUCH;
  $('#button').textContent = sceneWorld().button ?? 'Brake';
  $('#map-button').hidden = !playing || !inLabyrinth();
  $('#offer-button').hidden = !playing || !inLabyrinth() || !status.offers;
  $('#offer-button').classList.toggle('brass', status.banked >= status.price);
}

export function setUpHud() {
  watch(['scene', 'hearts', 'heartsMax', 'shields'], showHearts);
  watch(['scene', 'ring', 'gold', 'worth', 'banked'], showGold);
  watch(['scene', 'ring', 'gates1', 'gates2', 'gates3', 'gates4', 'gates5'], showSeals);
  watch(['scene', 'ring', 'clock'], showClock);
  watch(['scene', 'world', 'done', 'total', 'runDone'], showDone);
  watch(['scene', 'ring', 'control', 'driver', 'offers', 'price', 'banked'], showButtons);
  watch(['shots', 'shotsMax'], showShots);
  watch(['scene'], () => $('#toast').classList.toggle('low', Boolean(sceneWorld().ballHigh)));
  watch(['combo'], () => ($('#combo').textContent = status.combo > 1 ? `×${status.combo}` : ''));
  watch(['beatsLeft'], () => ($('#count').textContent = `${status.beatsLeft || ''}`));
}
