// The wasm's memory, as the bindings in '#c' read and write it. All that comes out is a copy.

/** @typedef {ReturnType<typeof createHeap>} Heap */

/** @param {{HEAPU8: Uint8Array<ArrayBuffer>, _malloc(size: number): number, _free(at: number): void}} wasm */
export function createHeap(wasm) {
  let view = new DataView(wasm.HEAPU8.buffer);
  return {
    get view() {
      if (view.buffer !== wasm.HEAPU8.buffer) view = new DataView(wasm.HEAPU8.buffer); // It grew.
      return view;
    },

    /** @type {(at: number, size: number) => Uint8Array<ArrayBuffer>} */
    bytes: (at, size) => wasm.HEAPU8.slice(at, at + size),

    /** @type {(at: number) => string} NULL is ''. */
    text: (at) =>
      at ? new TextDecoder().decode(wasm.HEAPU8.subarray(at, wasm.HEAPU8.indexOf(0, at))) : '',

    /** @type {<T>(at: number, count: number, stride: number, read: (at: number) => T) => T[]} */
    list: (at, count, stride, read) =>
      Array.from({ length: count }, (_, i) => read(at + i * stride)),

    /** @type {<T>(type: {read(heap: any, at: number): T}, at: number) => T | null} */
    struct(type, at) {
      return at ? type.read(this, at) : null;
    },

    /**
     * Runs `call`, which may lend the C copies of text or bytes, each with a NUL after it.
     * @type {<T>(call: (lend: (content: string | Uint8Array) => number) => T) => T}
     */
    lending(call) {
      /** @type {number[]} */
      const lent = [];
      const result = call((content) => {
        const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
        const at = wasm._malloc(bytes.length + 1);
        wasm.HEAPU8.set(bytes, at);
        wasm.HEAPU8[at + bytes.length] = 0;
        lent.push(at);
        return at;
      });
      for (const at of lent) wasm._free(at);
      return result;
    },
  };
}
