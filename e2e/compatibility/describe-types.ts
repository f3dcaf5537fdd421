import { readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import ts from 'typescript';

export function compilerOptions(checkout: string): ts.CompilerOptions {
  const config: unknown = JSON.parse(readFileSync(join(checkout, 'tsconfig.json'), 'utf8'));
  const { compilerOptions: json } = config as { compilerOptions: object };
  return ts.convertCompilerOptionsFromJson(json, checkout).options;
}

/** `./domain/index.ts` is `~/domain`, as a module in one file cannot have a relative name. */
function moduleOf(path: string): string {
  return posix.join('~', path.replace(/(\/index)?(\.d)?\.[jt]sx?$/, ''));
}

/** The declarations of every entry of a checkout's `@gangway/shared`, as one file. */
export function describeTypes(checkout: string): string {
  const folder = join(checkout, 'shared');
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const entries = Object.entries((JSON.parse(manifest) as { exports: object }).exports);
  // build/index.js hands on what preset.ts exports, but without its types.
  entries.push(['./build/preset', './build/preset.ts']);

  const program = ts.createProgram(
    [...entries.map(([, file]) => join(folder, file)), join(folder, 'ui/css-modules.d.ts')],
    {
      ...compilerOptions(checkout),
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      removeComments: true,
    },
  );
  const modules = entries.map(([entry, file]) => {
    const name = posix.join('@gangway/shared', entry);
    return `declare module '${name}' {\nexport * from '${moduleOf(file)}';\n}\n`;
  });
  const { diagnostics } = program.emit(undefined, (file, text) => {
    const source = relative(folder, file).replaceAll(sep, '/');
    const body = text
      .replace(/^(export )?declare /gm, '$1')
      .replace(
        /(?<=from |import\()['"](\.[^'"]*)['"]/g,
        (_all, path: string) => `'${moduleOf(posix.join(source, '..', path))}'`,
      )
      .replace(/^( {4})+/gm, (indent) => ' '.repeat(indent.length / 4));
    modules.push(`declare module '${moduleOf(source)}' {\n${body}}\n`);
  });
  const [problem] = diagnostics;
  if (problem) throw new Error(ts.flattenDiagnosticMessageText(problem.messageText, '\n'));
  return modules.sort().join('');
}
