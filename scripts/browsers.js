// The oldest browsers in which the game runs. The bundler writes for them, and compat.js holds the
// sources and the README to them.
export const OLDEST = { Safari: 15.4, Chrome: 100, Firefox: 100 };

export const ESBUILD_TARGET = Object.entries(OLDEST).map(
  ([name, version]) => `${name.toLowerCase()}${version}`,
);
