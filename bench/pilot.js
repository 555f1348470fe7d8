// The autopilot's own share of a frame while it is being watched.
import { figuresFrom } from './programs.js';
import { row, table } from './report.js';

export function pilot({ seed, courses }) {
  table('The autopilot, in wasm', 'It decides on one tick in six.');
  for (const { name, world, difficulty } of courses) {
    const program = 'build/wasm/bench_pilot.cjs';
    const { perTick, median, p99 } = figuresFrom(
      process.execPath,
      program,
      world,
      difficulty,
      seed,
    );
    row(`${name}: mean ms a tick`, perTick);
    row(`${name}: a decision, median ms`, median);
    row(`${name}: a decision, p99 ms`, p99);
  }
}
