// Asks Emscripten's compiler what some C files declare: their enums, structs and exports.
import { execFileSync } from 'node:child_process';

/** @typedef {{name: string, type: string}} Variable A field or a parameter, with its C type. */
/** @typedef {{name: string, value: number}} Constant */
/** @typedef {{name: string, returns: string, parameters: Variable[]}} Export */
/** @typedef {any} Node Of Clang's syntax tree. */

const libraries = execFileSync('scripts/fetch-libraries.sh', { encoding: 'utf8' }).trim();

/** @param {string} file */
function syntaxTree(file) {
  const flags = [
    '-fsyntax-only',
    '-std=gnu23',
    '-Isrc',
    `-I${libraries}/cjson`,
    '-Wno-version-check',
    '-Xclang',
    '-ast-dump=json',
  ];
  return JSON.parse(execFileSync('emcc', [...flags, file], { maxBuffer: 1 << 30 }).toString());
}

/** @type {(node: Node, kind: string) => Node[]} */
const children = (node, kind) =>
  node.inner?.filter((/** @type {Node} */ n) => n.kind === kind) ?? [];

/** @type {(node: Node, kind: string) => Node} The first at any depth. */
const descendant = (node, kind) =>
  node.kind === kind
    ? node
    : node.inner?.map((/** @type {Node} */ n) => descendant(n, kind)).find(Boolean);

/** @type {(node: Node) => Variable} */
const variable = ({ name, type, isBitfield }) => ({
  name,
  type: isBitfield ? 'bit field' : type.qualType,
});

/** @type {(declaration: Node) => Constant[]} */
function constantsOf(declaration) {
  let next = 0;
  return children(declaration, 'EnumConstantDecl').map((node) => {
    const value = Number(descendant(node, 'ConstantExpr')?.value ?? next);
    next = value + 1;
    return { name: node.name, value };
  });
}

/** @param {string[]} files */
export function declarationsIn(files) {
  const found = {
    /** @type {Map<string, number>} */ constants: new Map(),
    /** @type {Map<string, Constant[]>} */ enums: new Map(),
    /** @type {Map<string, Variable[]>} */ structs: new Map(),
    /** @type {Map<string, string>} Every other typedef. */ aliases: new Map(),
    /** @type {Export[]} */ exports: [],
  };

  /** @type {(typedef: Node, tagged: Node) => void} */
  function addType({ name, type }, tagged) {
    if (tagged?.kind === 'EnumDecl') found.enums.set(name, constantsOf(tagged));
    else if (tagged?.tagUsed !== 'struct') found.aliases.set(name, type.qualType);
    else if (tagged.completeDefinition) addStruct(name, tagged);
  }

  /** @type {(name: string, node: Node) => unknown} */
  const addStruct = (name, node) =>
    found.structs.set(name, children(node, 'FieldDecl').map(variable));

  for (const file of files) {
    /** @type {Node[]} */
    const nodes = syntaxTree(file).inner;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    for (const node of nodes) {
      if (node.kind === 'EnumDecl') {
        for (const { name, value } of constantsOf(node)) found.constants.set(name, value);
      } else if (node.kind === 'TypedefDecl') {
        addType(node, byId.get(node.inner?.[0].ownedTagDecl?.id));
      } else if (node.tagUsed === 'struct' && node.name && node.completeDefinition) {
        addStruct(node.name, node);
      } else if (node.kind === 'FunctionDecl' && children(node, 'UsedAttr').length) {
        const returns = node.type.qualType.split('(')[0].trim();
        const parameters = children(node, 'ParmVarDecl').map(variable);
        found.exports.push({ name: node.name, returns, parameters });
      }
    }
  }
  return found;
}
