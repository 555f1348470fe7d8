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
  /** @type {(status: number, size: number) => void} */
  page_status_changed: (status, size) => Module['onStatus'](status, size),
  /** @type {(kind: number, amount: number, pan: number) => void} */
  page_event: (kind, amount, pan) => Module['onEvent'](kind, amount, pan),
  /** @type {(speed: number, braking: number) => void} */
  page_roll: (speed, braking) => Module['onRoll'](speed, braking),
});
