// Starts Firefox or WebKit, which Playwright drives only in builds of its own, on a virtual screen.
// Both obey WebDriver's commands: WebKit over HTTP, and Firefox over its Marionette socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../../../scripts/static-files.js';
import { temporaryDirectory } from './site.js';

const PATIENCE_MS = 60_000;

// Repeats `attempt` until it returns something true, and returns that.
export async function eventually(attempt) {
  let failure = new Error(`never became true: ${attempt}`);
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

// Runs a program, and all that it starts, until the test ends.
function run(t, command, args, options) {
  const child = spawn(command, args, { detached: true, stdio: 'ignore', ...options });
  t.after(() => child.exitCode === null && process.kill(-child.pid, 'SIGTERM'));
  return child;
}

async function emptyDesktop(t) {
  const args = '-displayfd 1 -nolisten tcp -screen 0 640x720x24'.split(' ');
  const screen = run(t, 'Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(screen.stdout, 'data');
  return { PATH: process.env.PATH, HOME: temporaryDirectory(), DISPLAY: `:${parseInt(display)}` };
}

// Each message is "LENGTH:JSON".
async function* marionetteMessages(socket) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    for (let start; (start = pending.indexOf(':') + 1);) {
      const end = start + parseInt(pending.subarray(0, start));
      if (end > pending.length) break;
      yield JSON.parse(pending.subarray(start, end));
      pending = pending.subarray(end);
    }
  }
}

export async function firefox(t) {
  const env = await emptyDesktop(t);
  const preferences = {
    'marionette.port': 0,
    'webgl.force-enabled': true,
    'network.dns.disabled': true,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  writeFileSync(path.join(env.HOME, 'user.js'), lines.join('\n'));
  run(t, 'firefox-esr', ['--marionette', '--no-remote', '--profile', env.HOME], { env });

  const portFile = path.join(env.HOME, 'MarionetteActivePort');
  const socket = connect(await eventually(() => Number(readFileSync(portFile))), '127.0.0.1');
  t.after(() => socket.destroy());
  const messages = marionetteMessages(socket);
  await messages.next();

  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send('NewSession');
  return driver(send);
}

const HTTP_PATHS = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions' };

export async function webkit(t) {
  const env = await emptyDesktop(t);
  const placeholder = createServer();
  const port = await listen(placeholder);
  await once(placeholder.close(), 'close');
  run(t, 'WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });

  async function post(route, body) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/session${route}`, request)
    ).json();
    if (value?.error) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await post('', { capabilities: {} });
  return driver((command, parameters) => post(`/${sessionId}/${HTTP_PATHS[command]}`, parameters));
}

function driver(send) {
  const evaluate = (code, ...args) =>
    send('ExecuteScript', { script: `return (${code})(...arguments)`, args });
  const perform = (type, actions) =>
    send('PerformActions', { actions: [{ id: type, type, actions }] });
  return {
    evaluate,
    visit: (url) => send('Navigate', { url }),
    until: (code, ...args) => eventually(() => evaluate(code, ...args)),
    key: (type, value) => perform('key', [{ type, value }]),
    async click(selector) {
      const centre = (query) => {
        const { x, y, width, height } = document.querySelector(query).getBoundingClientRect();
        return width && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await perform('pointer', [
        { type: 'pointerMove', ...(await this.until(centre, selector)) },
        ...presses,
      ]);
    },
  };
}
