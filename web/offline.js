// Makes the game playable offline, through web/service-worker.js.

/**
 * Call once the wasm has loaded, so that the two do not share the connection. An embedded game
 * does nothing: its origin is shared with other games, and its path changes with each upload.
 */
export function keepForOffline() {
  if (window.top !== window) return;
  // Where it is refused, as in a private window, the game simply needs the network.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}
