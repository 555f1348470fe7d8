// Serves a built game until interrupted: node scripts/serve.js DIRECTORY [--phone] [--port N]
//
// It listens on loopback alone. With --phone it listens on this computer's address in the local
// network (or --address), and speaks HTTPS, without which a phone hides its sensors.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import qrcode from 'qrcode-terminal';
import { listen, sendFile } from './static-files.js';

// Home networks first; 172.16 and up is most often a container bridge.
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const CERTIFICATES = 'build/certificates';

function localAddress() {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  for (const range of PRIVATE_RANGES) {
    const found = addresses.find(({ address }) => range.test(address));
    if (found) return found.address;
  }
  throw new Error('this computer is on no local network; name an address: make phone ADDRESS=...');
}

/**
 * Self-signed, and kept so that the phone need accept it only once.
 * @param {string} address
 */
function certificateFor(address) {
  const [key, cert] = ['key', 'pem'].map((suffix) => `${CERTIFICATES}/${address}.${suffix}`);
  if (!existsSync(cert)) {
    mkdirSync(CERTIFICATES, { recursive: true, mode: 0o700 });
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=Plumb'.split(' ');
    const names = ['-addext', `subjectAltName=IP:${address}`];
    execFileSync('openssl', [...request, ...names, '-keyout', key, '-out', cert], {
      stdio: 'pipe',
    });
  }
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/**
 * A browser keeps saves by port, so another is taken only if the usual one is busy.
 * @type {(server: import('node:net').Server, port: number, address: string) => Promise<number>}
 */
function listenPreferring(server, port, address) {
  return listen(server, port, address).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    console.log(`Port ${port} is busy. A game saved there will not show at this address.`);
    return listen(server, 0, address);
  });
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { phone: { type: 'boolean' }, port: { type: 'string' }, address: { type: 'string' } },
  });
  const address = values.phone ? (values.address ?? localAddress()) : '127.0.0.1';
  if (!isIPv4(address)) throw new Error(`"${address}" is not an IPv4 address`);

  const server = values.phone ? https.createServer(certificateFor(address)) : http.createServer();
  server.on('request', (request, response) => sendFile(positionals[0], request, response));
  const usualPort = values.phone ? 8443 : 8000;
  const port = await listenPreferring(server, Number(values.port ?? usualPort), address);

  const url = `${values.phone ? 'https' : 'http'}://${address}:${port}/`;
  if (values.phone) {
    qrcode.generate(url, { small: true });
    console.log('Scan this with a phone on the same network, and accept the certificate once.');
  }
  console.log(`Plumb is at ${url} (Ctrl-C stops it)`);
}

main().catch((error) => {
  console.error(`plumb: ${error.message}`);
  process.exitCode = 1;
});
