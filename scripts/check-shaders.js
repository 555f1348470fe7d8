// Compiles and links every program, at both qualities, with the reference compiler of GLSL.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PROGRAMS, sourcesOf } from '../web/engine/shaders.js';

const directory = mkdtempSync(path.join(tmpdir(), 'plumb-shaders-'));
const files = ['shader.vert', 'shader.frag'].map((name) => path.join(directory, name));
for (const [pass, variant] of PROGRAMS) {
  for (const plain of [false, true]) {
    sourcesOf(pass, variant, plain).forEach((source, stage) => writeFileSync(files[stage], source));
    const { status, stdout, error } = spawnSync('glslangValidator', ['-l', ...files]);
    if (status === 0) continue;
    console.error(`${pass}, ${variant}${plain ? ', plain' : ''}:\n${error ?? stdout}`);
    process.exitCode = 1;
  }
}
rmSync(directory, { recursive: true });
