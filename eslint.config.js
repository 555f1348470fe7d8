import js from '@eslint/js';
import globals from 'globals';

// What Emscripten gives the libraries that it links; src/browser/emscripten.d.ts has their types.
const emscripten = ['addToLibrary', 'Module', 'FS', 'IDBFS', 'HEAPU8', 'UTF8ToString'];

// The folders of web/, lowest first. Each imports only those before it, and main.js joins them all.
const ORDER = [
  'engine',
  'text',
  'kit',
  'storage',
  'levels',
  'screens',
  'input',
  'hud',
  'map',
  'trials',
  'send',
  'workshop',
  'music',
  'audio',
];

// Emscripten's module, its memory and WebGL are for engine/ alone. The rest have its typed `engine`.
const WASM = [
  { regex: '^emscripten-game$|/engine/(wasm|heap|gpu|programs|shaders)\\.js$' },
  { regex: '/engine/engine\\.js$', importNames: ['wasm'] },
  { regex: '^#c$', importNames: ['bind'] },
].map((pattern) => ({ ...pattern, message: 'Only web/engine/ touches the wasm.' }));

/** Refuses a path that begins with `root` and goes on to none of `allowed`. */
const only = (root, allowed) => ({
  regex: `^${root}(?!(${allowed.join('|')})$)`,
  message: 'That breaks the order of folders in eslint.config.js.',
});
const within = (folders) => folders.map((name) => `${name}/.*`);
const HELPERS = '(dom|icons|offline|packs)\\.js'; // They stand in web/ itself, and follow text/.

const restrict = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

// The way up to web/ from a file that is `depth` folders down, or more.
const up = (depth) => `(\\.\\./){${depth},}(?!\\.)`;

function folderRules(name, i) {
  const wasm = name === 'engine' ? [] : WASM;
  const below = [...within(ORDER.slice(0, i)), ...(i > ORDER.indexOf('text') ? [HELPERS] : [])];
  return [
    restrict(`web/${name}/*`, ...wasm, only(up(1), below)),
    restrict(`web/${name}/*/**`, ...wasm, only(up(2), below)),
  ];
}

const layers = [
  restrict('web/*.js', ...WASM, only('\\./', [HELPERS, ...within(['engine', 'text'])])),
  restrict('web/main.js', ...WASM),
  restrict('web/*/**', ...WASM, only(up(1), [])), // A folder that has not been given its place.
  ...ORDER.flatMap(folderRules),
  {
    files: ['web/**'],
    ignores: ['web/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'WebAssembly'] },
  },
];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { languageOptions: { globals: globals.browser } },
  ...layers,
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
