// Runs in the page before its scripts, and watches its frames from outside. While
// `probe.frames` is an array, each frame adds its time in callbacks and its draw calls.
export function probe() {
  const state = (window.probe = { frames: null, draws: 0, playableAt: 0, memory: null });

  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) =>
      /^draw(Arrays|.*Elements)/.test(key),
    )) {
      const draw = prototype[name];
      prototype[name] = function () {
        state.draws++;
        return draw.apply(this, arguments);
      };
    }
  }

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    state.memory = Object.values(result.instance.exports).find((item) => item.buffer);
    return result;
  };

  function record(timestamp, ms, draws) {
    if (state.frames.at(-1)?.timestamp !== timestamp)
      state.frames.push({ timestamp, ms: 0, draws: 0 });
    state.frames.at(-1).ms += ms;
    state.frames.at(-1).draws += draws;
  }

  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (state.playableAt && !state.frames) return requestFrame(callback);
    return requestFrame((timestamp) => {
      const drawsBefore = state.draws;
      const start = performance.now();
      callback(timestamp);
      const end = performance.now();
      const draws = state.draws - drawsBefore;
      if (state.frames) record(timestamp, end - start, draws);
      if (!state.playableAt && draws && (window.plumb?.state().playing ?? true))
        state.playableAt = end;
    });
  };
}

// The frames that a game opened with `init: probe` draws while `action` runs.
export async function framesDuring(game, action) {
  await game.frame.evaluate(() => void (window.probe.frames = []));
  await action();
  return game.frame.evaluate(() => {
    const { frames } = window.probe;
    window.probe.frames = null;
    return frames;
  });
}
