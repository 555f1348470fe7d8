/* global RELEASE */
// Keeps one whole version of the game for when there is no network.
//
// Only the page says which wasm and packs to use, and it names them by content. So an update stores
// the page last: until that one write the cache holds all of the old version, and after it all of
// the new.

/** @type {any} TypeScript cannot hold a worker's globals and a window's at once. */
const worker = self;

// Origins are shared between games, and between copies of this one.
const CACHE = `plumb ${worker.registration.scope}`;
const PAGE = new URL('index.html', location.href).href;
const NAMED_BY_CONTENT = /^[\w-]+-[\da-f]{10}\.(wasm|js)$/; // Perhaps the previous release's.
const PATIENCE_MS = 2000;

async function storeRelease() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const page = await response.text();
  if (!page.includes(RELEASE.stamp)) throw new Error('the page belongs to another release');

  const cache = await caches.open(CACHE);
  const files = Object.entries(RELEASE.integrity).map(
    ([name, integrity]) => new Request(name, { integrity, cache: 'no-cache' }),
  );
  await cache.addAll(files);
  const previous = (await (await cache.match(PAGE))?.text()) ?? '';
  await cache.put(PAGE, new Response(page, { headers: response.headers }));

  // The previous page may be loading just now, so its files stay until the next update.
  const wanted = [PAGE, ...files.map(({ url }) => url)];
  for (const { url } of await cache.keys()) {
    const name = url.slice(url.lastIndexOf('/') + 1);
    if (!wanted.includes(url) && !previous.includes(name)) await cache.delete(url);
  }
}

/**
 * The network's page comes first, so that an update shows at once.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fresh, late]).catch(() => null);
  if (prompt && prompt.status < 400) return prompt;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function storedFile(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (/** @type {any} */ event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

// The page that installed it may lose the network, and then want a pack.
worker.addEventListener('activate', (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(worker.registration.scope.length);
  if (address === PAGE || address === worker.registration.scope) {
    event.respondWith(newestPage(event.request));
  } else if (name in RELEASE.integrity || NAMED_BY_CONTENT.test(name)) {
    event.respondWith(storedFile(event.request));
  }
});
