// How the files of assets/shaders/ are put together. A program is a pass and one of its variants:
// a material, a kind of floor, or a kind of shape.
import files from '#shaders';

/** @type {Record<string, string>} */
const FILES = files;
const VARIANT = '*';

/** @type {Record<string, {variants: string, both: string[], vertex: string[], fragment: string[]}>} */
const PASSES = {
  paving: {
    variants: 'materials',
    both: ['terrain.glsl', 'mesh.glsl'],
    vertex: ['light.glsl', 'terrain.vert', 'mesh.vert', 'paving.vert'],
    fragment: ['terrain.frag', VARIANT, 'paving.frag'],
  },
  wall: {
    variants: 'materials',
    both: ['terrain.glsl', 'mesh.glsl', 'wall.glsl'],
    vertex: ['light.glsl', 'terrain.vert', 'mesh.vert', 'wall.vert'],
    fragment: ['terrain.frag', VARIANT, 'wall.frag'],
  },
  floor: {
    variants: 'floors',
    both: ['terrain.glsl', 'floor.glsl'],
    vertex: ['light.glsl', 'terrain.vert', 'floor.vert'],
    fragment: ['terrain.frag', 'floor-patterns.frag', VARIANT, 'floor.frag'],
  },
  shape: {
    variants: 'shapes',
    both: ['shape.glsl'],
    vertex: ['light.glsl', 'shape.vert'],
    fragment: ['shape.frag', VARIANT],
  },
};

// Every pass with each of its variants. A hyphen in a file's name stands for a space.
export const PROGRAMS = Object.entries(PASSES).flatMap(([pass, { variants }]) =>
  Object.keys(FILES)
    .filter((name) => name.startsWith(`${variants}/`))
    .map((name) => [pass, name.slice(variants.length + 1, -'.glsl'.length).replaceAll('-', ' ')]),
);

/**
 * The text of a program's vertex shader and of its fragment shader.
 * @type {(pass: string, variant: string, plain: boolean) => string[]}
 */
export function sourcesOf(pass, variant, plain) {
  const { variants, both, vertex, fragment } = PASSES[pass];
  const own = `${variants}/${variant.replaceAll(' ', '-')}.glsl`;
  /** @param {string} name */
  const textOf = (name) => FILES[name === VARIANT ? own : name] ?? `#error There is no ${own}\n`;
  /** @type {(passed: string, names: string[]) => string} */
  const stage = (passed, names) =>
    `#version 300 es\n#define PLAIN ${plain}\n#define passed ${passed}\n` +
    ['common.glsl', ...both, ...names].map(textOf).join('');
  return [stage('out', vertex), stage('in', fragment)];
}
