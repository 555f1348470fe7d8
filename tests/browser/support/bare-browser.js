// Chromium with nothing between it and the test. Playwright keeps every tab in view and in focus;
// here a tab behind another is really hidden, and can really be frozen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { LAUNCH, site, sleep, temporaryDirectory } from './game.js';
import { drawNothing } from './frames.js';

const TIMEOUT_MS = 60_000;

// Returns a function that sends one command of the DevTools protocol, and resolves to its result.
function connect(browser) {
  const pending = new Map();
  let unread = '';
  let lastId = 0;
  browser.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each)))
      pending.get(message.id)?.(message);
  });
  return (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      pending.set(++lastId, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
      browser.stdio[3].write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
}

// Returns a function that opens a tab in front: of the game, or with `null` an empty one.
export function openBareBrowser(t) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-pipe', '--window-size=390,844'];
  const browser = spawn(
    LAUNCH.executablePath,
    [...LAUNCH.args, ...flags, `--user-data-dir=${temporaryDirectory()}`, 'about:blank'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] },
  );
  const send = connect(browser);
  t.after(() => Promise.all([once(browser, 'exit'), void send('Browser.close')]));

  return async function newTab(query = '') {
    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const tab = {
      send: (method, params) => send(method, params, sessionId),
      show: () => send('Target.activateTarget', { targetId }),
      close: () => send('Target.closeTarget', { targetId }),
      freeze: () => tab.send('Page.setWebLifecycleState', { state: 'frozen' }),
      thaw: () => tab.send('Page.setWebLifecycleState', { state: 'active' }),
      async evaluate(expression) {
        const options = { expression, returnByValue: true, awaitPromise: true, userGesture: true };
        return (await tab.send('Runtime.evaluate', options)).result.value;
      },
      async until(expression) {
        for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(30))
          if (await tab.evaluate(expression)) return;
        throw new Error(`it never came true that ${expression}`);
      },
      state: () => tab.evaluate('plumb.state()'),
      notice: () => tab.evaluate('document.querySelector("#notices").textContent'),
    };
    if (query === null) return tab;
    await tab.send('Page.enable');
    await tab.send('Page.addScriptToEvaluateOnNewDocument', { source: `(${drawNothing})()` });
    await tab.send('Page.navigate', { url: `${site.origin}/html/1/${query}` });
    await tab.until('window.plumb?.state().seed');
    return tab;
  };
}
