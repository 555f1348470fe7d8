// The Trials that lie in the saved Labyrinth's dead ends. Their levels come in a pack.
import { engine, status, watch } from '../engine/engine.js';
import { loadPack } from '../packs.js';
import { run } from './flow.js';

const FIRST_ROOMS = 3; // None lies this near to the origin, and the first roll has work enough.

let stocked = false;

// If the pack fails to load, the next room tries again.
async function stock() {
  if (stocked || !run.saved || !status.phase || status.roomsOut < FIRST_ROOMS) return;
  const pack = await loadPack('trials').catch(() => null);
  stocked = Boolean(pack);
  for (const { number, json } of pack?.script.allTrials() ?? []) engine.stockTrial(number, json);
}

export const setUpFoundTrials = () => watch(['phase', 'roomsOut'], stock);
