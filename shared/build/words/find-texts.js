import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const literalOf = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);
const propertiesOf = (node) =>
  ts.isAsExpression(node) ? propertiesOf(node.expression) : (node.properties ?? []);

/** The nodes that a call gives to be translated: for each text, its singular and any plural. */
function textsOfCall(name, [first, second, third]) {
  if (['t', 'tx', 'phrase'].includes(name)) return [[first]];
  if (name === 'tn') return [[second, third]];
  if (name === 'phrases') return propertiesOf(first).map(({ initializer }) => [initializer]);
  if (name === 'defineTemplate') {
    return propertiesOf(first)
      .filter((property) => ['subject', 'paragraphs'].includes(property.name?.text))
      .flatMap(({ initializer }) => initializer.elements ?? [initializer])
      .map((node) => [node]);
  }
  return [];
}

function textsOf(node, file) {
  if (ts.isCallExpression(node)) return textsOfCall(node.expression.text, node.arguments);
  const isOfPage = file === 'webpack.config.js' && ['title', 'label'].includes(node.name?.text);
  return isOfPage ? [[node.initializer]] : [];
}

/** Every text that a package's source marks for translation, with the files that it is in. */
export function findTexts(folder) {
  const found = new Map();
  const ignore = ['**/node_modules', '**/dist', '**/*.test.*', '**/testing/**', 'vendor'];
  for (const file of globSync(['**/*.{ts,tsx}', 'webpack.config.js'], {
    cwd: folder,
    ignore,
  }).sort()) {
    const visit = (node) => {
      for (const [key, plural] of textsOf(node, file).map((nodes) => nodes.map(literalOf))) {
        if (!key) continue;
        const known = found.get(key);
        found.set(key, { plural: plural ?? known?.plural, files: new Set(known?.files).add(file) });
      }
      node.forEachChild(visit);
    };
    visit(
      ts.createSourceFile(file, readFileSync(join(folder, file), 'utf8'), ts.ScriptTarget.Latest),
    );
  }
  return found;
}
