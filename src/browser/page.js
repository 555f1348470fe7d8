// What C tells the page. See page.h.
addToLibrary({
  page_status_changed: (status, size) => Module['onStatus'](status, size),
  page_event: (kind, amount, pan) => Module['onEvent'](kind, amount, pan),
  page_roll: (speed, braking) => Module['onRoll'](speed, braking),
});
