import type { Expression, Program } from 'estree';
import webpack, { type Compilation, type Module } from 'webpack';

const NAME = 'used-calls';

interface Declared {
  /** Undefined for one that its file keeps to itself. */
  exportName?: string;
  call: string;
}

/** `GET /path`, for an object that has the fields of a `Call`. */
function callIn(value: Expression | null | undefined): string | undefined {
  if (value?.type !== 'ObjectExpression') return undefined;
  const fields = new Map(
    value.properties.flatMap((field) =>
      field.type === 'Property' && field.key.type === 'Identifier'
        ? [[field.key.name, field.value] as const]
        : [],
    ),
  );
  const [method, path] = [fields.get('method'), fields.get('path')];
  if (method?.type !== 'Literal' || path?.type !== 'Literal' || !fields.has('allow'))
    return undefined;
  return `${String(method.value)} ${String(path.value)}`;
}

function declaredIn({ body }: Program): Declared[] {
  return body.flatMap((statement) => {
    const isExported = statement.type === 'ExportNamedDeclaration';
    const declaration = isExported ? statement.declaration : statement;
    if (declaration?.type !== 'VariableDeclaration') return [];
    return declaration.declarations.flatMap(({ id, init }) => {
      const call = callIn(init);
      return call
        ? { call, exportName: isExported && id.type === 'Identifier' ? id.name : undefined }
        : [];
    });
  });
}

/** Gives a function that lists the declared calls which tree shaking has left in the build. */
export function watchCalls(
  compilation: Compilation,
  { hooks }: Compilation['params']['normalModuleFactory'],
): () => string[] {
  const declared = new Map<Module, Declared[]>();
  for (const type of ['javascript/auto', 'javascript/esm']) {
    hooks.parser.for(type).tap(NAME, (anyParser) => {
      const parser = anyParser as unknown as webpack.javascript.JavascriptParser;
      parser.hooks.program.tap(
        NAME,
        (program) => void declared.set(parser.state.module, declaredIn(program)),
      );
    });
  }

  const used = new Set<string>();
  // Before modules are joined into one, after which their exports are not known apart.
  compilation.hooks.afterOptimizeDependencies.tap(NAME, () => {
    for (const [module, calls] of declared) {
      const exports = compilation.moduleGraph.getExportsInfo(module);
      for (const { exportName, call } of calls) {
        const isUsed = exportName
          ? exports.getUsed(exportName, undefined) !== webpack.UsageState.Unused
          : exports.isModuleUsed(undefined);
        if (isUsed) used.add(call);
      }
    }
  });
  return () => [...used].sort();
}
