// Compiles and links every program, at both qualities, with the reference compiler of GLSL, and
// refuses what takes a slow path on Apple's GPUs.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PROGRAMS, sourcesOf } from '../web/engine/shaders.js';

/** @type {[pattern: RegExp, fault: string][]} */
const SLOW_PATHS = [
  [/\bflat\s+(in|out)\b/, 'a flat varying has its indices rewritten at every draw'],
  [/\buniform\s+\w+\s*{[^}]*vec3\b/, 'a uniform block with a vec3 is repacked on the CPU'],
];

/** @type {(sources: string[]) => string[]} */
function faultsOf(sources) {
  sources.forEach((source, stage) => writeFileSync(files[stage], source));
  const { status, stdout, error } = spawnSync('glslangValidator', ['-l', ...files]);
  const slow = SLOW_PATHS.filter(([pattern]) => sources.some((source) => pattern.test(source)));
  return [...(status === 0 ? [] : [`${error ?? stdout}`]), ...slow.map(([, fault]) => fault)];
}

const directory = mkdtempSync(path.join(tmpdir(), 'plumb-shaders-'));
const files = ['shader.vert', 'shader.frag'].map((name) => path.join(directory, name));
for (const [pass, variant] of PROGRAMS) {
  for (const plain of [false, true]) {
    const faults = faultsOf(sourcesOf(pass, variant, plain));
    if (faults.length === 0) continue;
    console.error(`${pass}, ${variant}${plain ? ', plain' : ''}:\n${faults.join('\n')}`);
    process.exitCode = 1;
  }
}
rmSync(directory, { recursive: true });
