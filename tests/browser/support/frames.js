// A display that the test controls, so that minutes of play take seconds.

// An `init` for openGame. Frames come as usual until the test sets `display.periods`; from then on
// they come as fast as they can be run, each advancing the page's clock by the next of those
// milliseconds. `display.onFrame` is called before each frame. Draws are counted and go no further,
// since drawing in software would take most of a test's time.
export function virtualDisplay() {
  const display = (window.display = { periods: null, onFrame: null, frames: 0, draws: 0 });
  const realNow = performance.now.bind(performance);
  const realRequest = window.requestAnimationFrame.bind(window);
  let now = 0;
  let ahead = 0;
  performance.now = () => (display.periods && now ? now : realNow() + ahead);

  const waiting = [];
  function runFrame() {
    const { periods } = display;
    now = periods ? performance.now() + periods[display.frames % periods.length] : 0;
    if (periods) ahead = now - realNow();
    display.frames++;
    display.onFrame?.();
    for (const callback of waiting.splice(0)) callback(performance.now());
  }
  const channel = new MessageChannel();
  channel.port1.onmessage = runFrame;
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) > 1) return;
    if (display.periods) channel.port2.postMessage(0);
    else realRequest(runFrame);
  };

  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) =>
    /^(draw[AE]|clear$|(buffer|tex)Sub)/.test(key),
  )) {
    gl[name] = () => void (display.draws += name.startsWith('draw'));
  }
}

export function drawNothing() {
  const calls = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(calls))
    if (/^draw(Arrays|Elements)/.test(name)) calls[name] = () => {};
}

// Runs the page's frames at this many a second of its own time, as fast as they will go.
export const hurry = (game, ...rates) =>
  game.frame.evaluate(
    (periods) => void (window.display.periods = periods),
    rates.map((rate) => 1000 / rate),
  );
