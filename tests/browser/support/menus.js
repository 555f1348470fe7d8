// What must hold of every menu.
import assert from 'node:assert/strict';
import axe from 'axe-core';

const SIZES = [
  [320, 568],
  [390, 844],
  [640, 360],
  [844, 390],
  [1280, 800],
];

// Runs in the page. Names each control that is too small, off the side or under a picture, or that
// clips its own words.
export function misfits(mayScroll) {
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('#hud');
  const faults = screen.scrollHeight > innerHeight + 1 && !mayScroll ? ['it scrolls'] : [];
  for (const control of screen.querySelectorAll('button, input, textarea, a')) {
    const { width, height, left, right, top } = control.getBoundingClientRect();
    const clipped = control.tagName === 'BUTTON' && control.scrollWidth > control.clientWidth + 1;
    const outside = (left < 0 || right > innerWidth) && !control.closest('#brushes'); // A strip that scrolls.
    const covered = document
      .elementFromPoint(left + width / 2, top + height / 2)
      ?.matches('dialog > canvas');
    if (width && (covered || Math.min(width, height) < 43.9 || outside || clipped))
      faults.push(control.outerHTML.slice(0, 80));
  }
  return faults;
}

export const shownScreen = (game) =>
  game.frame.evaluate(() => document.querySelector('dialog[open]')?.id);

// Waits until the open menu takes presses. Playwright's own clicks wait by themselves.
export const settled = (game) => game.until(() => !document.body.matches('.settling'));

export async function centreOf(game, selector) {
  const { x, y, width, height } = await game.frame.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

// What is wrong with the open menu, or the HUD, by axe-core and at five sizes of screen.
export async function usabilityFaults(game, { mayScroll = false } = {}) {
  await settled(game);
  await game.frame.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });
  if (!(await game.frame.evaluate(() => Boolean(window.axe))))
    await game.frame.evaluate(axe.source);
  const { violations } = await game.frame.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'] }),
  );
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

  const usual = game.page.viewportSize();
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    const found = await game.frame.evaluate(misfits, mayScroll);
    faults.push(...found.map((fault) => `at ${width}x${height}: ${fault}`));
  }
  await game.page.setViewportSize(usual);
  return faults;
}

export async function assertUsable(game, name, options) {
  assert.deepEqual(await usabilityFaults(game, options), [], name);
}
