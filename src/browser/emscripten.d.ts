// What Emscripten gives the JavaScript libraries in this directory.

declare function addToLibrary(library: object): void;
declare function UTF8ToString(pointer: number, limit?: number): string;
declare const Module: Record<string, any>;
declare const FS: any;
declare const IDBFS: any;
declare const HEAPU8: Uint8Array;

// What renderer.js adds to them.
declare const gpuNames: Map<number, string>;
declare function gpuName(pointer: number): string;
