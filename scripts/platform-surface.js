// Describes everything that a remote may rely on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');

export const RECORD = join(root, 'shared/platform/surface.txt');

/** The exports, and every type of ours that they lead to: the store's state, the events, a booking. */
function describeTypes() {
  const entry = join(root, 'shared/platform/index.ts');
  const { options } = ts.parseJsonConfigFileContent(
    JSON.parse(read('tsconfig.json')),
    ts.sys,
    root,
  );
  const program = ts.createProgram([entry], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const format = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const text = (type) =>
    checker.typeToString(type, undefined, format).replace(/import\(.*?\)\./g, '');
  const isOurs = (symbol) =>
    symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules'));
  const lines = new Set();
  const seen = new Set();

  function follow(type) {
    if (seen.has(type)) return;
    seen.add(type);
    const named = type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined);
    const properties = isOurs(type.symbol) ? type.getProperties().filter(isOurs) : [];
    if (isOurs(named) && type.aliasSymbol) lines.add(`type ${named.name} = ${text(type)}`);
    for (const property of properties) {
      const [value, optional] = [
        checker.getTypeOfSymbol(property),
        property.flags & ts.SymbolFlags.Optional,
      ];
      if (named && !type.aliasSymbol)
        lines.add(`type ${named.name}.${property.name}${optional ? '?' : ''}: ${text(value)}`);
      follow(value);
    }
    for (const signature of type.getCallSignatures()) {
      signature.parameters.forEach((parameter) => follow(checker.getTypeOfSymbol(parameter)));
      follow(signature.getReturnType());
    }
    const isReference = type.objectFlags & ts.ObjectFlags.Reference;
    [
      ...(type.types ?? []),
      ...(isReference ? checker.getTypeArguments(type) : []),
      ...(type.aliasTypeArguments ?? []),
    ].forEach(follow);
  }

  for (const alias of checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)),
  )) {
    const symbol = checker.getAliasedSymbol(alias);
    const isValue = symbol.flags & ts.SymbolFlags.Value;
    lines.add(
      isValue
        ? `export ${alias.name}: ${text(checker.getTypeOfSymbol(symbol))}`
        : `export type ${alias.name}`,
    );
    if (isValue) follow(checker.getTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Type) follow(checker.getDeclaredTypeOfSymbol(symbol));
  }
  return [...lines].sort();
}

export function describeSurface() {
  const tokens = new Set(read('shell/src/styles/tokens.css').match(/--[\w-]+(?=:)/g));
  const { version } = JSON.parse(read('shared/package.json'));
  return [
    `version ${version}`,
    ...describeTypes(),
    ...[...tokens].sort().map((name) => `token ${name}`),
    '',
  ];
}
