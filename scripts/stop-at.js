// For scripts that photograph the game at a chosen tick.

/**
 * Runs in the page. The game would lower its resolution on a slow machine, so it is shown a clock
 * that keeps perfect time and no sign of software rendering. Only the last frames are drawn.
 * @param {number} lastTick
 */
export function stopAt(lastTick) {
  const tick = () => /** @type {any} */ (window).plumb.state().tick;
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  gl.getExtension = () => null;
  for (const name of ['drawArrays', 'drawElements']) {
    const draw = gl[name];
    gl[name] = function () {
      if (tick() >= lastTick) draw.apply(this, arguments);
    };
  }
  let now = 0;
  performance.now = () => now;
  const requestFrame = requestAnimationFrame;
  /** @type {FrameRequestCallback[]} */
  const held = [];
  window.requestAnimationFrame = (callback) =>
    requestFrame(() => (tick() < lastTick ? callback((now += 1000 / 60)) : held.push(callback)));
  /** @type {any} */ (window).playUntil = (/** @type {number} */ later) => {
    lastTick = later;
    for (const callback of held.splice(0)) requestAnimationFrame(callback);
  };
}
