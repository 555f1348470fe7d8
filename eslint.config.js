import js from '@eslint/js';
import globals from 'globals';

// What Emscripten gives the libraries that it links; src/browser/emscripten.d.ts has their types.
const emscripten = ['addToLibrary', 'Module', 'FS', 'IDBFS', 'HEAPU8', 'UTF8ToString'];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { languageOptions: { globals: globals.browser } },
  {
    // These run in Node.js, and send functions to run in the page.
    files: ['scripts/**', 'tests/**', 'bench/**'],
    languageOptions: { globals: { ...globals.node, plumb: 'readonly' } },
  },
  {
    files: ['src/browser/**'],
    languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, 'readonly'])) },
  },
];
