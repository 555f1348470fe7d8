// The parts of the benchmark that need no browser.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { temporaryDirectory } from '../tests/browser/support/site.js';
import { peerCellsPerSecond } from './peer-collapse.js';
import { median, row, table } from './report.js';

const RUNS = 5;
const USUAL_NODES = 48; // Of a Cavern.

const repeat = (measure) => Array.from({ length: RUNS }, measure);
export const figuresFrom = (program, ...args) => JSON.parse(execFileSync(program, args));

export function collapse({ seed }) {
  table('Collapse', 'The baseline is npm `wavefunctioncollapse`, which does not connect its maze.');
  const runs = repeat(() => ({
    ours: figuresFrom('build/native/bench_collapse', seed).cellsPerSecond,
    peer: peerCellsPerSecond(2000),
  }));
  const [ours, peer] = ['ours', 'peer'].map((key) => median(runs.map((run) => run[key])));
  row('Cells a second, native', ours, peer, {
    required: 7,
    goal: 15,
    relative: true,
    atLeast: true,
  });
}

export function ticks({ seed, courses }) {
  table('Ticks and making, in wasm', 'The baseline of a crossing is the p99 of the other ticks.');
  for (const { name, world, difficulty } of courses) {
    const { making, ordinary, room, chunk, heapGrowth } = figuresFrom(
      process.execPath,
      'build/wasm/bench_play.cjs',
      world,
      difficulty,
      seed,
    );
    const crossing = { required: 1, goal: 0.4 };
    if (world === 'labyrinth') {
      row(`${name}: crossing a room (${room.count}), p99 ms`, room.p99, ordinary.p99, crossing);
      row(`${name}: crossing a chunk (${chunk.count}), p99 ms`, chunk.p99, ordinary.p99, crossing);
    } else {
      row(`${name}: making it, median ms`, making.median, null, { required: 16, goal: 4 });
      row(`${name}: making it, slowest ms`, making.p99, null, { required: 16, goal: 4 });
      row(`${name}: a tick, p99 ms`, ordinary.p99, null, crossing);
    }
    row(`${name}: heap growth in five minutes, kB`, heapGrowth / 1000);
  }
}

export function caverns({ seed }) {
  table('The Caverns, in wasm', 'The baseline of ten times the nodes is the usual size.');
  const sizes = figuresFrom(process.execPath, 'build/wasm/bench_cavern.cjs', seed);
  for (let i = 0; i < sizes.length; i += 2) {
    const [usual, large] = sizes.slice(i);
    row(`${usual.style}: a slice of making, p99 ms`, usual.slice, null, {
      required: 0.5,
      goal: 0.2,
    });
    row(`${usual.style}: making ten times the nodes, ms`, large.making, usual.making);
    row(`${usual.style}: memory for ten times the nodes, kB`, large.kB, usual.kB);
    row(`${usual.style}: sight with ten times the nodes, ms a tick`, large.sight, usual.sight);
    row(`${usual.style}: drawing with ten times the nodes, ms a frame`, large.frame, usual.frame);
  }
}

function commandMs(line) {
  const times = repeat(() => {
    const start = performance.now();
    execFileSync('build/native/plumb', line.split(' '), { stdio: 'ignore' });
    return performance.now() - start;
  });
  return median(times);
}

export function command({ seed }) {
  table(
    'The `plumb` command',
    'Each is ten times the usual size, and its baseline the usual size.',
  );
  const compare = (name, line, usual) =>
    row(`${name}, ms`, commandMs(line(usual * 10)), commandMs(line(usual)));
  const directory = temporaryDirectory();
  const file = (nodes) => path.join(directory, `${nodes}.plumb`);
  const cavern = (nodes) => `--world cavern --seed ${seed} --nodes ${nodes}`;

  compare(
    'map, Labyrinth of 640 rooms',
    (rows) => `map --world labyrinth --seed ${seed} --rooms 0,0,8,${rows}`,
    8,
  );
  compare('map, Cavern', (nodes) => `map ${cavern(nodes)}`, USUAL_NODES);
  compare(
    'pilot, Cavern',
    (nodes) => `pilot ${cavern(nodes)} --record ${file(nodes)}`,
    USUAL_NODES,
  );
  compare('replay, Cavern', (nodes) => `replay ${file(nodes)}`, USUAL_NODES);
}

export function levels({ seed }) {
  table('Levels and guardians, in wasm', 'The level is 128 x 128, with 256 things round the ball.');
  const figures = figuresFrom(process.execPath, 'build/wasm/bench_level.cjs', seed);
  const tick = { required: 1, goal: 0.4 };
  row('Opening it, ms', figures.opening, null, { required: 16, goal: 4 });
  row('Making its link, ms', figures.linking);
  row('A tick of it, p99 ms', figures.tick, null, tick);
  row('A tick of a guardian, p99 ms', figures.guardianTick, null, tick);
}
