// Serves the game on loopback as itch.io does: the unzipped dist/plumb-itch.zip, or with
// PLUMB_DEV=1 the quick build.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../../scripts/static-files.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const ITCH_ALLOW =
  'autoplay; fullscreen *; geolocation; microphone; camera; midi; monetization; ' +
  'xr-spatial-tracking; gamepad; gyroscope; accelerometer; xr; cross-origin-isolated; web-share';

const scratch = mkdtempSync(path.join(tmpdir(), 'plumb-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

// A new directory, removed when the process ends.
export const temporaryDirectory = () => mkdtempSync(path.join(scratch, 'd'));

function unzipPackage() {
  const cwd = temporaryDirectory();
  execFileSync('cmake', ['-E', 'tar', 'xf', path.join(ROOT, 'dist/plumb-itch.zip')], { cwd });
  return cwd;
}

const embeddingPage = (source) => `<!doctype html><html lang="en"><title>Embed</title>
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<iframe title="Game" src="${source}" allow="${ITCH_ALLOW}" allowfullscreen
  style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;

const server = createServer((request, response) => {
  if (site.intercept?.(request, response)) return;
  if (request.url.startsWith('/embed/')) {
    response.setHeader('Content-Type', 'text/html');
    response.end(embeddingPage(site.origin + request.url.slice('/embed'.length)));
  } else {
    sendFile(site.directory, request, response);
  }
}).unref();
const port = await listen(server);

export const site = {
  directory: process.env.PLUMB_DEV ? path.join(ROOT, 'build/dev') : unzipPackage(),
  origin: `http://localhost:${port}`,
  // To a browser this is another site, so the game that it frames is a cross-site embed.
  embedder: `http://127.0.0.1:${port}/embed`,
  // A test may set (request, response) => true to answer a request itself.
  intercept: null,
};
