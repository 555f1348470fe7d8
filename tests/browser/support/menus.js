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

// Runs in the page. Names each control that is too small, off the side, or clips its own words.
export function misfits(mayScroll) {
  const screen = document.querySelector('dialog[open]') ?? document.querySelector('#hud');
  const faults = screen.scrollHeight > innerHeight + 1 && !mayScroll ? ['it scrolls'] : [];
  for (const control of screen.querySelectorAll('button, input, textarea, a')) {
    const { width, height, left, right } = control.getBoundingClientRect();
    const clipped = control.tagName === 'BUTTON' && control.scrollWidth > control.clientWidth + 1;
    if (width && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth || clipped))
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

// Checks the open menu, or the HUD, with axe-core and at five sizes of screen.
export async function assertUsable(game, name, { mayScroll = false } = {}) {
  await game.frame.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  if (!(await game.frame.evaluate(() => Boolean(window.axe))))
    await game.frame.evaluate(axe.source);
  const { violations } = await game.frame.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'] }),
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    name,
  );

  const usual = game.page.viewportSize();
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    assert.deepEqual(
      await game.frame.evaluate(misfits, mayScroll),
      [],
      `${name} at ${width}x${height}`,
    );
  }
  await game.page.setViewportSize(usual);
}
