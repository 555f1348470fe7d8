// What C tells the page. See page.h.
addToLibrary({
  page_status_changed: () => Module['onStatus'](),
  /** @type {(...values: number[]) => void} */
  page_event: (kind, cue, subject, amount, pan, distance) =>
    Module['onEvent'](kind, cue, subject, amount, pan, distance),
  /** @type {(...values: number[]) => void} */
  page_roll: (speed, skidding, floor) => Module['onRoll'](speed, skidding, floor),
  /** @type {(...values: number[]) => void} */
  page_nearby: (name, near) => Module['onNearby'](name, near),
});
