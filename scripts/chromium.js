// How the tests, the benchmarks and the screenshots start Chromium.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const finder = fileURLToPath(new URL('find-chromium.sh', import.meta.url));

export const LAUNCH_OPTIONS = {
  executablePath: execFileSync(finder, { encoding: 'utf8' }).trim(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Replaces Playwright's list, which turns off the partitioned storage that frames really get.
    '--disable-features=HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate,' +
      'WebUIOmniboxPopup,WebUIOmniboxAimPopup', // Pages of the browser's own, loaded at each start.
    // Keeps a frame in its parent's process, as on Android, where emulation can reach it.
    '--disable-site-isolation-trials',
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};

export const ANDROID_PHONE = {
  viewport: { width: 390, height: 844 },
  userAgent:
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) ' +
    'Chrome/140.0.0.0 Mobile Safari/537.36',
  isMobile: true,
  hasTouch: true,
  permissions: ['accelerometer', 'gyroscope'],
};
