// Writes the module '#c', which is the page's whole knowledge of the C: bindings.js OUT FILE.c...
//
// It holds, with their types:
//   every enum constant that the files can see   PHASE_PLAYING
//   each enum's names, in order                  PhaseNames, which is ['paused', 'counting', ...]
//   each struct that an export returns           Status, with its `size` and a way to `read` it
//   bind(), which wraps each export              plumb_open_saved becomes openSaved
//
// A `const char *` crosses as a string, and a `uint8_t *` followed by a `size` as a Uint8Array.
// A returned pointer to a struct becomes a copy, or null. Other pointers stay addresses.
import { writeFileSync } from 'node:fs';
import { declarationsIn } from './c-declarations.js';

/** @typedef {import('./c-declarations.js').Variable} Variable */

/**
 * How a C type lies in wasm32's memory, and the JavaScript that reads one from `heap`.
 * @typedef {{size: number, align: number, jsType: string, read: (at: string) => string}} Layout
 */

const [outFile, ...files] = process.argv.slice(2);
const { constants, enums, structs, aliases, exports } = declarationsIn(files);

/** @type {(getter: string, size: number, jsType?: string) => Layout} */
const scalar = (getter, size, jsType = 'number') => ({
  size,
  align: size,
  jsType,
  read: (at) => `heap.view.get${getter}(${at}${size > 1 ? ', true' : ''})`,
});

const ADDRESS = scalar('Uint32', 4);
const BOOL = {
  size: 1,
  align: 1,
  jsType: 'boolean',
  read: (at = '') => `heap.view.getUint8(${at}) > 0`,
};

/** @type {Record<string, Layout>} */
const SCALARS = {
  bool: BOOL,
  _Bool: BOOL,
  'signed char': scalar('Int8', 1),
  'unsigned char': scalar('Uint8', 1),
  short: scalar('Int16', 2),
  'unsigned short': scalar('Uint16', 2),
  int: scalar('Int32', 4),
  'unsigned int': ADDRESS,
  long: scalar('Int32', 4),
  'unsigned long': ADDRESS,
  'long long': scalar('BigInt64', 8, 'bigint'),
  'unsigned long long': scalar('BigUint64', 8, 'bigint'),
  float: scalar('Float32', 4),
  double: scalar('Float64', 8),
};

/** @param {string} name */
const camelCase = (name) =>
  name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} type */
const bare = (type) => type.replace(/\b(const|struct) | ?\bconst$/g, '');

/** @type {(type: string) => boolean} */
const isText = (type) => type === 'const char *';

/** @type {(list: Variable[], i: number) => boolean} Whether this and the next are a run of bytes. */
const isBytes = (list, i) =>
  bare(list[i]?.type ?? '') === 'uint8_t *' && list[i + 1]?.name === 'size';

/** @type {(size: number, align: number) => number} */
const roundUp = (size, align) => Math.ceil(size / align) * align;

/** The source of each struct that has been laid out. @type {Map<string, string>} */
const structSources = new Map();

/** @type {(name: string, fields: Variable[]) => Layout} */
function structLayout(name, fields) {
  let [size, align] = [0, 1];
  const members = fields.map((field, i) => {
    const layout = layoutOf(field.type);
    const offset = roundUp(size, layout.align);
    [size, align] = [offset + layout.size, Math.max(align, layout.align)];
    const [key, value] = [camelCase(field.name), layout.read(`at + ${offset}`)];
    if (!isBytes(fields, i)) return { key, value, jsType: layout.jsType };
    const length = ADDRESS.read(`at + ${size}`);
    return { key, value: `heap.bytes(${value}, ${length})`, jsType: 'Uint8Array<ArrayBuffer>' };
  });
  size = roundUp(size, align);
  const source = `
/** @typedef {{${members.map(({ key, jsType }) => `${key}: ${jsType}`).join(', ')}}} ${name} */
export const ${name} = {
  size: ${size},
  /** @type {(heap: Heap, at: number) => ${name}} */
  read: (heap, at) => ({${members.map(({ key, value }) => `\n    ${key}: ${value},`).join('')}
  }),
};`;
  structSources.set(name, source);
  return { size, align, jsType: name, read: (at) => `${name}.read(heap, ${at})` };
}

/** @type {(element: string, count: number, inner: string) => Layout} */
function arrayLayout(element, count, inner) {
  if (element === 'char' && !inner)
    return { size: count, align: 1, jsType: 'string', read: (at) => `heap.text(${at})` };
  const item = layoutOf(element + inner);
  const [size, align] = [count * item.size, item.align];
  if (element === 'uint8_t')
    return {
      size,
      align,
      jsType: 'Uint8Array<ArrayBuffer>',
      read: (at) => `heap.bytes(${at}, ${size})`,
    };
  /** @param {string} at */
  const read = (at) => `heap.list(${at}, ${count}, ${item.size}, (at) => ${item.read('at')})`;
  return { size, align, jsType: `${item.jsType}[]`, read };
}

/** @type {(type: string) => Layout} */
function layoutOf(type) {
  const name = bare(type);
  const [, element, count, inner] = /^([^[]*?) ?\[(\d+)](.*)$/.exec(name) ?? [];
  if (count) return arrayLayout(element, Number(count), inner);
  if (isText(type))
    return { ...ADDRESS, jsType: 'string', read: (at) => `heap.text(${ADDRESS.read(at)})` };
  if (name.includes('*')) return ADDRESS;
  if (enums.has(name)) return SCALARS.int;
  const [fields, alias] = [structs.get(name), aliases.get(name)];
  if (fields) return structLayout(name, fields);
  if (SCALARS[name]) return SCALARS[name];
  if (alias && alias !== name) return layoutOf(alias);
  throw new Error(`the page cannot read the C type "${type}"`);
}

/** @type {(type: string) => string} */
function plainType(type) {
  if (structs.has(bare(type))) throw new Error(`pass ${type} to or from the page by pointer`);
  return type === 'void' ? type : layoutOf(type).jsType;
}

/** @type {(type: string, call: string) => [jsType: string, value: string]} */
function result(type, call) {
  const pointee = /^(\w+) \*$/.exec(bare(type))?.[1] ?? '';
  if (isText(type)) return ['string', `heap.text(${call})`];
  if (type.startsWith('const ') && structs.has(pointee))
    return [`${layoutOf(pointee).jsType} | null`, `heap.struct(${pointee}, ${call})`];
  return [plainType(type), plainType(type) === 'boolean' ? `Boolean(${call})` : call];
}

/** @param {import('./c-declarations.js').Export} declared */
function wrapper({ name, returns, parameters }) {
  const passed = parameters.flatMap((parameter, i) => {
    const key = camelCase(parameter.name);
    if (isBytes(parameters, i - 1)) return [];
    if (isBytes(parameters, i))
      return { key, jsType: 'Uint8Array', value: `lend(${key}), ${key}.length` };
    const value = isText(parameter.type) ? `lend(${key})` : key;
    return { key, jsType: plainType(parameter.type), value };
  });
  const call = `wasm._${name}(${passed.map(({ value }) => value).join(', ')})`;
  const [jsType, value] = result(returns, call);
  const body = passed.some((each) => each.value !== each.key)
    ? `heap.lending((lend) => ${value})`
    : value;
  return `
  /** @type {(${passed.map((each) => `${each.key}: ${each.jsType}`).join(', ')}) => ${jsType}} */
  ${camelCase(name.replace(/^plumb_/, ''))}: (${passed.map(({ key }) => key).join(', ')}) => ${body},`;
}

/** @param {[string, import('./c-declarations.js').Constant[]]} entry */
function namesSource([type, all]) {
  const end = all.findIndex(({ name }) => name.endsWith('_COUNT'));
  const members = end < 0 ? all : all.slice(0, end);
  if (members.some(({ value }, i) => value !== i)) return [];
  const names = members.map(({ name }) => `'${camelCase(name.replace(/^[^_]*_/, ''))}'`);
  return `export const ${type}Names = /** @type {const} */ ([${names.join(', ')}]);`;
}

const wrappers = exports.map(wrapper).join('');
const lines = [
  '// Written by scripts/bindings.js from the C. Do not edit.',
  "/** @typedef {import('../../web/engine/heap.js').Heap} Heap */",
  ...[...constants].map(([name, value]) => `export const ${name} = ${value};`),
  ...[...enums].flatMap(namesSource),
  ...structSources.values(),
  '\n/**\n * @param {any} wasm\n * @param {Heap} heap\n */',
  `export const bind = (wasm, heap) => ({${wrappers}\n});\n`,
];
writeFileSync(outFile, lines.join('\n'));
