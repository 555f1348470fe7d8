// What scripts/bundle.js supplies to the page.

declare module 'emscripten-game' {
  export default function createGame(options: object): Promise<any>;
}

interface Window {
  wasmDownload: Promise<Response>;
}
