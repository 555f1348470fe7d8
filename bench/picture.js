// What a picture costs the whole browser under software WebGL, at one pixel to each CSS pixel: the
// stand-in for a phone's fill rate. PLUMB_BASELINE names the dist/web of a release to compare with.
import { PLUMB, tap, withPhone } from './phone.js';
import { row, sum, table } from './report.js';

const WARM_UP_FRAMES = 20;
const TIMED_FRAMES = 100;

// Runs in the page. With a perfect clock and four cores, the game draws every frame in full.
function holdQuality(plain) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
  window.frameCount = 0;
  performance.now = () => (window.frameCount * 1000) / 60;
  const requestFrame = requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      if (time !== last) window.frameCount++;
      last = time;
      callback(performance.now());
    });

  const gl = WebGL2RenderingContext.prototype;
  const { shaderSource } = gl;
  gl.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.replace('PLAIN false', `PLAIN ${plain}`));
  };
}

async function pictureMs(browser, directory, query, plain) {
  const session = await browser.newBrowserCDPSession();
  const init = `(${holdQuality})(${plain})`;
  return withPhone(directory, { browser, query, init, deviceScaleFactor: 1 }, async (game) => {
    const after = async (frames) => {
      const end = frames + (await game.frame.evaluate('frameCount'));
      const count = await game.until(
        (least) => window.frameCount >= least && window.frameCount,
        end,
      );
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return { count, ms: 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime)) };
    };
    await game.until('window.plumb?.state().seed');
    await tap(game, '#start');
    await game.until('window.plumb.state().playing');
    const [from, to] = [await after(WARM_UP_FRAMES), await after(TIMED_FRAMES)];
    return (to.ms - from.ms) / (to.count - from.count);
  });
}

export async function picture({ browser, seed, courses }) {
  table(
    'A picture at 390 x 844',
    'All CPU, in ms. The baseline is PLUMB_BASELINE, if that is set.',
  );
  const earlier = process.env.PLUMB_BASELINE;
  for (const world of new Set(courses.map((course) => course.world))) {
    const query = `?world=${world}&seed=${seed}`;
    const baseline = earlier && (await pictureMs(browser, earlier, query, false));
    for (const [quality, plain, required, goal] of [
      ['highest', false, 2.5, 1.5],
      ['lowest', true, 1, 0.7],
    ]) {
      const ms = await pictureMs(browser, PLUMB, query, plain);
      row(
        `${world}, ${quality} quality`,
        ms,
        baseline,
        earlier && { required, goal, relative: true },
      );
    }
  }
}
