// Lints for what the oldest browsers lack, by MDN's tables: node scripts/compat.js FILE...
//
// Newer syntax is the bundler's to lower. This looks at a script's globals and members, which the
// type checker resolves, and at a style sheet's properties, values, selectors and at-rules.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import tables from '@mdn/browser-compat-data' with { type: 'json' };
import { transformSync } from 'esbuild';
import postcss from 'postcss';
import * as ast from 'typescript/ast';
import { API } from 'typescript/sync';
import { ESBUILD_TARGET, OLDEST } from './browsers.js';

const { api, css, javascript } = /** @type {any} */ (tables);

// The game does without these where they are missing. So it does with a member followed by `?.`.
const OPTIONAL = new Set([
  ...['cursor', 'resize', 'overscroll-behavior', 'text-wrap', 'scrollbar-width'], // Polish.
  'forced-color-adjust', // Only Windows forces colours.
  ...['Element.oncontextmenu', 'Element.onwheel'], // An iPhone has no mouse.
  ...['Navigator.wakeLock', 'WakeLock.request', 'ScreenOrientation.angle'], // There is another way.
  'Navigator.vibrate',
  ...['AudioParam.automationRate', 'IDBFactory.databases'], // These only save time.
]);

// The tables of the phones, whose engines are those of the desktop browsers.
const BROWSERS = Object.entries({
  safari_ios: OLDEST.Safari,
  chrome_android: OLDEST.Chrome,
  firefox_android: OLDEST.Firefox,
});

/** @type {Set<string>} */
const faults = new Set();

/**
 * @param {string} place
 * @param {string} name
 * @param {any} feature its entry in the tables, if it has one
 * @param {(prefix: string) => boolean} [getsPrefix] whether the bundler adds that prefix
 */
function check(place, name, feature, getsPrefix) {
  const support = feature?.__compat?.support;
  if (!support || OPTIONAL.has(name)) return;
  /** @type {(oldest: number) => (statement: any) => boolean} */
  const covers = (oldest) => (statement) => {
    const { version_added: added, version_removed: removed, prefix, flags } = statement;
    if (!added || flags || statement.alternative_name || (prefix && !getsPrefix?.(prefix)))
      return false;
    return parseFloat(added.replace('≤', '')) <= oldest && !(parseFloat(removed) <= oldest);
  };
  const lacking = BROWSERS.filter(([id, oldest]) => ![support[id]].flat().some(covers(oldest)));
  const names = lacking.map((browser) => browser.join(' ')).join(', ');
  if (names) faults.add(`${place}: ${name} is missing from ${names}`);
}

/** @param {string} file */
function checkStyle(file) {
  const { types, properties, selectors } = css;
  postcss.parse(readFileSync(file, 'utf8')).walk((node) => {
    const place = `${file}:${node.source?.start?.line}`;
    if (node.type === 'atrule') check(place, `@${node.name}`, css['at-rules'][node.name]);
    if (node.type === 'rule')
      for (const [, name] of node.selector.matchAll(/:([\w-]+)/g))
        if (!name.startsWith('-')) check(place, `:${name}`, selectors[name]);
    if (node.type !== 'decl' || node.prop.startsWith('-webkit-')) return;

    const { prop, value } = node;
    const lowered = () =>
      transformSync(`a{${node}}`, { loader: 'css', target: ESBUILD_TARGET }).code;
    check(place, prop, properties[prop], (prefix) => lowered().includes(prefix + prop));
    if (OPTIONAL.has(prop)) return;
    for (const [, word, call] of value.matchAll(/(?<![\w#-])([a-z][\w-]*)(\()?/g)) {
      if (call) check(place, `${word}()`, types[word] ?? types.color[word] ?? types.gradient[word]);
      else check(place, `${prop}: ${word}`, properties[prop]?.[word]);
    }
    for (const [, unit] of value.matchAll(/\b\d+([a-z]+)\b/g)) {
      const family =
        (/^[dsl]v/.test(unit) && 'viewport_percentage_units_dynamic') ||
        (/^cq/.test(unit) && 'container_query_length_units');
      check(place, unit, types.length[family || unit]);
    }
  });
}

/**
 * A type's name and those that it inherits, as the tables have them.
 * @param {import('typescript/sync').Type} type
 * @returns {string[]}
 */
function lineage(type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
  const declared = type.isTypeReference() ? type.getTarget() : type;
  const name = (type.getSymbol()?.name ?? 'Array') // Only a tuple has no name.
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray')
    .replace(/^\w+Iterator$/, 'Iterator');
  return [name, ...(declared.getBaseTypes() ?? []).flatMap(lineage)];
}

/** @type {(owner: string, member: string) => any} */
const memberEntry = (owner, member) =>
  javascript.builtins[owner]?.[member] ??
  api[owner]?.[member] ??
  api[owner]?.[`${member}_static`] ??
  api[owner]?.[member.replace(/^on(.*)/, '$1_event')];

/** @param {string[]} files */
function checkScripts(files) {
  using compiler = new API();
  const { options, fileNames } = compiler.parseConfigFile('tsconfig.json');
  const declarations = fileNames.filter((name) => name.endsWith('.d.ts'));
  const program = compiler.createProgram([...files, ...declarations], { ...options, types: [] });
  const { checker } = program.getProject();

  /** @type {(place: string, owner: ast.Node, member: string) => void} */
  function checkMember(place, owner, member) {
    const type = checker.getTypeAtLocation(owner).getNonNullableType().getApparentType();
    const names = [...lineage(type), owner.getText()]; // The last is for a static member.
    const property = member.replace(/[A-Z]/g, '-$&').toLowerCase();
    if (names.includes('CSSStyleDeclaration')) check(place, property, css.properties[property]);
    if (names.includes('Window')) checkGlobal(place, member);
    const name = names.find((each) => memberEntry(each, member));
    if (name) check(place, `${name}.${member}`, memberEntry(name, member));
  }

  /** @type {(place: string, name: string) => void} */
  const checkGlobal = (place, name) =>
    check(place, name, javascript.builtins[name] ?? api[name] ?? api.Window[name]);

  /** @param {ast.Node} node */
  function visit(node) {
    node.forEachChild(visit);
    const { parent } = node;
    if (!ast.isIdentifier(node)) return;
    const source = node.getSourceFile();
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const place = `${path.relative('.', source.fileName)}:${line}`;
    if (ast.isPropertyAccessExpression(parent) && parent.name === node) {
      const guarded = 'questionDotToken' in parent.parent && parent.parent.questionDotToken;
      if (!guarded) checkMember(place, parent.expression, node.text);
    } else if (ast.isBindingElement(parent) && ast.isObjectBindingPattern(parent.parent)) {
      if ((parent.propertyName ?? parent.name) === node)
        checkMember(place, parent.parent, node.text);
    } else {
      const home = checker.getSymbolAtLocation(node)?.valueDeclaration?.resolve();
      const global = home && (ast.isVariableDeclaration(home) || ast.isFunctionDeclaration(home));
      if (global && program.isSourceFileDefaultLibrary(home.getSourceFile()))
        checkGlobal(place, node.text);
    }
  }

  for (const file of files) visit(/** @type {ast.SourceFile} */ (program.getSourceFile(file)));
}

const files = process.argv.slice(2);
const claim = Object.entries(OLDEST)
  .map((browser) => browser.join(' '))
  .join(', ');
if (!readFileSync('README.md', 'utf8').replace(/\s+/g, ' ').includes(claim))
  faults.add(`README.md: it should say "${claim}", as scripts/browsers.js does`);
files.filter((file) => file.endsWith('.css')).forEach(checkStyle);
checkScripts(files.filter((file) => file.endsWith('.js')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
