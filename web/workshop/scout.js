// Lets the autopilot try a level, a few milliseconds in each frame.
import { SCOUT_GOING } from '#c';
import { engine } from '../engine/engine.js';

const SLICE_MS = 8;
const MOST_TICKS_A_FRAME = 8; // So that the eye can follow it.

/**
 * @typedef {object} Scouting
 * @property {import('#c').ScoutReport} report the latest
 * @property {{x: number, y: number}[]} route of its present try, or its last
 * @property {import('./draft.js').Cell[]} falls
 */

let frame = 0;

export function stopScout() {
  cancelAnimationFrame(frame);
  engine.scoutClose();
}

/** @type {(json: string, show: (scouting: Scouting) => void) => void} */
export function startScout(json, show) {
  stopScout();
  engine.scoutOpen(json);
  const tick = () => /** @type {import('#c').ScoutReport} */ (engine.scoutTick());
  /** @type {Scouting} */
  const scouting = { report: tick(), route: [], falls: [] };

  function slice() {
    const until = performance.now() + SLICE_MS;
    for (
      let i = 0;
      i < MOST_TICKS_A_FRAME && performance.now() < until && scouting.report.status === SCOUT_GOING;
      i++
    ) {
      const [last, report] = [scouting.report, tick()];
      if (report.falls > last.falls) scouting.falls.push([last.at.x - 0.5, last.at.y - 0.5]);
      scouting.route.push(report.at);
      scouting.report = report;
    }
    if (scouting.report.status === SCOUT_GOING) frame = requestAnimationFrame(slice);
    else stopScout();
    show(scouting);
  }
  slice();
}
