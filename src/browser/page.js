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
  /** @type {(kind: number, amount: number, pan: number) => void} */
  page_event: (kind, amount, pan) => Module['onEvent'](kind, amount, pan),
  /** @type {(speed: number, braking: number) => void} */
  page_roll: (speed, braking) => Module['onRoll'](speed, braking),
});
