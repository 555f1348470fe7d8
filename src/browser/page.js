// What C tells the page. See page.h.
addToLibrary({
  /** @param {number} times */
  page_hook_loop: (times) => {
    MainLoop.runIter = (/** @type {() => void} */ frame) => {
      HEAPF64[times / 8] = performance.now();
      frame();
    };
    MainLoop.requestAnimationFrame = (/** @type {() => void} */ runner) => {
      requestAnimationFrame(runner);
      HEAPF64[times / 8 + 1] = performance.now();
    };
  },
  page_status_changed: () => Module['onStatus'](),
  /** @type {(...values: number[]) => void} */
  page_event: (kind, cue, subject, amount, pan, distance) =>
    Module['onEvent'](kind, cue, subject, amount, pan, distance),
  /** @type {(...values: number[]) => void} */
  page_roll: (speed, skidding, floor) => Module['onRoll'](speed, skidding, floor),
  /** @type {(...values: number[]) => void} */
  page_nearby: (name, near) => Module['onNearby'](name, near),
});
