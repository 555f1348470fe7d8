// Prints, as JSON, the English of each message that a language lacks: missing-messages.js CODE
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import english from '#english';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(new URL(`../${file}`, import.meta.url), 'utf8'));

const trials = readdirSync(new URL('../levels/trials', import.meta.url))
  .sort()
  .flatMap((file, i) => {
    const { name, hint } = readJson(`levels/trials/${file}`);
    return Object.entries({ name, ...(hint && { hint }) }).map(([part, text]) => [
      `trial.${i + 1}.${part}`,
      text,
    ]);
  });

/** @type {Record<string, string | Record<string, string>>} */
export const MESSAGES = { ...english, ...Object.fromEntries(trials) };

if (import.meta.main) {
  const file = `web/text/translations/${process.argv[2]}.json`;
  const done = existsSync(new URL(`../${file}`, import.meta.url)) ? readJson(file) : {};
  const missing = Object.entries(MESSAGES).filter(([key]) => !(key in done));
  console.log(JSON.stringify(Object.fromEntries(missing), null, 1));
}
