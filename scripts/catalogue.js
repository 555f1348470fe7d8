// Joins one language's files into one module: node scripts/catalogue.js OUT web/text/en
// The message "hearts" in hud.json gets the key "hud.hearts". Objects nest, except for plurals.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const [outFile, directory] = process.argv.slice(2);

/** @type {(key: string, message: string | object) => [string, string | object][]} */
const flatten = (key, message) =>
  typeof message === 'string' || 'other' in message
    ? [[key, message]]
    : Object.entries(message).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));

const messages = readdirSync(directory).flatMap((file) =>
  flatten(
    path.basename(file, '.json'),
    JSON.parse(readFileSync(path.join(directory, file), 'utf8')),
  ),
);
writeFileSync(
  outFile,
  `export default ${JSON.stringify(Object.fromEntries(messages), null, 2)};\n`,
);
