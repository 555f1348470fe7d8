// What scripts/bundle.js supplies to the page.

declare module 'emscripten-game' {
  export default function createGame(options: object): Promise<any>;
}

interface Window {
  wasmDownload: Promise<Response>;
}

/** In the service worker: a text that only this release's page holds, and its other files' hashes. */
declare const RELEASE: { stamp: string; integrity: Record<string, string> };

/** The manifest: the file of each pack of web/packs.json, by its name. */
declare const PACKS: Record<string, { file: string; prefetch?: boolean }>;
