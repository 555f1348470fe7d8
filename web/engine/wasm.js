// Instantiates the game's wasm, whose download the page's <head> has already begun.
import createGame from 'emscripten-game';

/**
 * Resolves once main() has run, and rejects if the wasm cannot be fetched or compiled.
 * @param {Record<string, unknown>} options become properties of Emscripten's Module
 * @returns {Promise<any>} that Module: the exports, and views of the memory
 */
export function loadWasm(options) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiateStreaming(window.wasmDownload.then(typedAsWasm), imports)
        .then(({ instance }) => done(instance))
        .catch(reject);
    };
    createGame({ ...options, instantiateWasm }).then(resolve, reject);
  });
}

/**
 * Compiling while downloading demands a content type that not every host sends.
 * @param {Response} response
 */
function typedAsWasm({ body, status }) {
  return new Response(body, { status, headers: { 'Content-Type': 'application/wasm' } });
}
