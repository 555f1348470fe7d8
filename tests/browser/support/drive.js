// Plays a few steps by hand from the command line, to look at the result:
//
//   node tests/browser/support/drive.js --size 844x390 start tilt:0,20 ticks:60 shot:/tmp/a.png
import { parseArgs } from 'node:util';
import { openGame, sleep } from './game.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '390x844' },
    scale: { type: 'string', default: '1' },
    query: { type: 'string', default: '' },
    framed: { type: 'boolean' },
    'no-sensor': { type: 'boolean' },
  },
});
const numbers = (text) => text.split(/[,x]/).map(Number);
const [width, height] = numbers(values.size);

const game = await openGame(null, {
  viewport: { width, height },
  deviceScaleFactor: Number(values.scale),
  query: values.query,
  framed: values.framed,
  sensor: !values['no-sensor'],
  before: ({ page }) => page.on('console', (message) => console.log('page:', message.text())),
});
game.page.on('pageerror', (error) => console.error(error));

const STEPS = {
  start: () => game.start(),
  reload: () => game.reload(),
  click: (selector) => game.frame.click(selector),
  tilt: (degrees) => game.tilt(...numbers(degrees)),
  press: (key) => game.page.keyboard.press(key),
  down: (key) => game.page.keyboard.down(key),
  up: (key) => game.page.keyboard.up(key),
  wait: (ms) => sleep(Number(ms)),
  ticks: (count) => game.ticks(Number(count)),
  until: (expression) => game.until(expression),
  eval: async (expression) => console.log(await game.frame.evaluate(expression)),
  state: async () => console.log(await game.state()),
  shot: (file) => game.screenshot(file),
};

try {
  for (const step of positionals) {
    const [name, argument] = step.split(/:(.*)/s);
    if (!STEPS[name]) throw new Error(`no step "${name}"; try ${Object.keys(STEPS).join(', ')}`);
    await STEPS[name](argument);
  }
} finally {
  await game.close();
}
