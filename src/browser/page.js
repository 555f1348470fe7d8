// What C tells the page. See page.h.
addToLibrary({
  page_hook_loop: () => {
    MainLoop.runIter = (/** @type {() => void} */ frame) => frame();
    MainLoop.requestAnimationFrame = (/** @type {() => void} */ runner) => {
      requestAnimationFrame(runner);
      _page_next_frame_requested(performance.now());
    };
  },
  /** @type {(status: number, size: number) => void} */
  page_status_changed: (status, size) => Module['onStatus'](status, size),
  /** @type {(kind: number, amount: number, pan: number) => void} */
  page_event: (kind, amount, pan) => Module['onEvent'](kind, amount, pan),
  /** @type {(speed: number, braking: number) => void} */
  page_roll: (speed, braking) => Module['onRoll'](speed, braking),
});
