// Every screen with large text, zoomed in, and in the system's own colours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loaded, openVirtual, press, screenIs } from './support/player.js';

const SMALLEST_TEXT = 12; // CSS pixels, at the usual text size.

// Opens each screen in turn, and calls `visit` on it.
async function tour(t, options, visit) {
  const query = '?world=vault&seed=1';
  // With no sensor, turning the screen does not pause.
  const game = await openVirtual(t, { query, sensor: false, reducedMotion: 'reduce', ...options });
  await loaded(game);
  await game.until(() => [...document.fonts].some(({ status }) => status === 'loaded'));
  async function show(screen, action = screen) {
    if (action) await press(game, action);
    await screenIs(game, screen);
    await visit(game, screen);
  }
  await show('title', '');
  for (const screen of ['quick', 'daily', 'records']) {
    await show(screen);
    await press(game, 'back');
  }
  await press(game, 'daily');
  await show('calendar');
  await press(game, 'back');
  await press(game, 'back');
  await show('settings');
  await show('renew', 'askRenew');
  await press(game, 'back');
  await show('controls');
  await press(game, 'back');
  await press(game, 'back');
  await game.start();
  await visit(game, 'hud');
  await show('pause');
  await show('result', 'finish');
  await press(game, 'title');
  await game.start();
  await visit(game, 'hud-labyrinth');
  await show('map');
}

// Runs in the page. Names each piece of text that is too small, cut off, or over another.
function misplacedText(smallest) {
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('#hud');
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  // What sticks to the foot of a menu has the rest scroll beneath it.
  const isStuck = (each) =>
    each !== screen &&
    (getComputedStyle(each).position === 'sticky' || isStuck(each.parentElement));
  const [faults, lines] = [[], []];
  for (let text; (text = walker.nextNode());) {
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility()) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < smallest && screen.id !== 'hud') faults.push(`"${text.data}" is ${size} px`);
    const frame = (holder.closest('button, label, .plate') ?? screen).getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(text);
    for (const { left, right, top, height } of range.getClientRects()) {
      const line = { text, left, right, middle: top + height / 2, size };
      if (left < Math.max(frame.left, 0) - 1 || right > Math.min(frame.right, innerWidth) + 1)
        faults.push(`"${text.data}" sticks out`);
      if (top + screen.scrollTop < -1) faults.push(`"${text.data}" is above the top`);
      const isOver = (other) =>
        other.text !== text &&
        Math.min(right, other.right) - Math.max(left, other.left) > 1 &&
        Math.abs(line.middle - other.middle) < (size + other.size) * 0.4;
      const under = !isStuck(holder) && lines.find(isOver);
      if (under) faults.push(`"${text.data}" is over "${under.text.data}"`);
      if (!isStuck(holder)) lines.push(line);
    }
  }
  return faults;
}

// Each is a width, a height and the browser's text size. Zoom to 200% halves the first two.
const CONDITIONS = [
  [390, 844, 16],
  [195, 422, 16],
  [422, 195, 16],
  [390, 844, 32],
  [844, 390, 32],
];

test('text follows the browser’s size, and stays clear at twice that or zoomed in', async (t) => {
  const faults = [];
  await tour(t, {}, async (game, screen) => {
    for (const [width, height, standard] of [...CONDITIONS].reverse()) {
      await game.cdp.send('Page.setFontSizes', { fontSizes: { standard } });
      await game.page.setViewportSize({ width, height });
      const found = await game.frame.evaluate(misplacedText, (SMALLEST_TEXT * standard) / 16);
      faults.push(...found.map((fault) => `${screen} ${width}x${height}, ${standard}: ${fault}`));
    }
  });
  assert.deepEqual(faults, []);
});

// Runs in the page. Names each piece of text with nothing solid behind it, and each unmarked choice.
function lostInForcedColours() {
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('#hud');
  const isSolid = (element) => getComputedStyle(element).backgroundColor.startsWith('rgb(');
  const isBacked = (element) =>
    element !== screen && (isSolid(element) || isBacked(element.parentElement));
  const hasText = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  const isPlain = (input) => {
    const { appearance, borderTopWidth } = getComputedStyle(input);
    return appearance === 'none' && parseFloat(borderTopWidth) < 3;
  };
  const shown = [...screen.querySelectorAll('*')].filter((each) => each.checkVisibility());
  return shown
    .filter((each) => (each.checked ? isPlain(each) : hasText(each) && !isBacked(each)))
    .map((each) => each.outerHTML.slice(0, 80));
}

test('with forced colours, text keeps a background and a choice can be seen', (t) =>
  tour(t, { forcedColors: 'active' }, async (game, screen) => {
    assert.deepEqual(await game.frame.evaluate(lostInForcedColours), [], screen);
  }));
