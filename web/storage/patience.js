const STEP_MS = 100;

/**
 * A timer that counts only time in which the page could have heard an answer. A slow phone may
 * spend seconds on end compiling shaders.
 * @param {number} milliseconds
 * @param {() => void} giveUp
 * @returns {() => void} what cancels it
 */
export function afterWaiting(milliseconds, giveUp) {
  const timer = setInterval(() => {
    if ((milliseconds -= STEP_MS) > 0) return;
    clearInterval(timer);
    giveUp();
  }, STEP_MS);
  return () => clearInterval(timer);
}
