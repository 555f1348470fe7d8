// Answers HTTP requests from a flat directory, gzipped as a real host would. The same files stand
// at every path, which suits a game whose links are all relative.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** @type {Map<string, {content: Buffer, gzipped: Buffer}>} */
const compressed = new Map();

/** @param {string} file */
export async function readGzipped(file) {
  const content = await readFile(file);
  let known = compressed.get(file);
  if (!known?.content.equals(content)) {
    known = { content, gzipped: gzipSync(content, { level: 9 }) };
    compressed.set(file, known);
  }
  return known.gzipped;
}

/**
 * @param {string} directory
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
export async function sendFile(directory, request, response) {
  const name = /([\w.-]*)$/.exec(String(request.url).split('?')[0])?.[1] || 'index.html';
  const body = await readGzipped(path.join(directory, name)).catch(() => null);
  if (!body) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES[path.extname(name)] ?? 'application/octet-stream',
    'Content-Encoding': 'gzip',
    'Content-Length': body.length,
    'Cache-Control': 'no-cache',
  });
  response.end(body);
}

/**
 * Resolves to the port, which the system picks if `port` is 0.
 * @param {import('node:net').Server} server
 * @returns {Promise<number>}
 */
export function listen(server, port = 0, host = '127.0.0.1') {
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => {
      resolve(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
    });
  });
}
