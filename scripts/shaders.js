// Writes the module that the page imports as '#shaders': node scripts/shaders.js OUT_FILE
//
// Each file of assets/shaders/ goes through the C preprocessor, which gives it the constants of
// src/view/shared.h and takes out its comments.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const DIRECTORY = 'assets/shaders';
const PREPROCESS = ['-E', '-P', '-undef', '-x', 'c', '-DGLSL', '-Isrc'];

/** @param {string} name */
function preprocess(name) {
  // common.glsl includes the header's declarations, and the others need only its macros.
  const macros = name === 'common.glsl' ? [] : ['-imacros', 'view/shared.h'];
  const file = path.join(DIRECTORY, name);
  return execFileSync('cc', [...PREPROCESS, ...macros, file], { encoding: 'utf8' });
}

const names = readdirSync(DIRECTORY, { recursive: true, encoding: 'utf8' }).filter(path.extname);
const files = Object.fromEntries(names.sort().map((name) => [name, preprocess(name)]));
writeFileSync(process.argv[2], `export default ${JSON.stringify(files, null, 2)};\n`);
