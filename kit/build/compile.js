import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

/** Node and webpack want a compiled file's imports spelt out. */
function withExtensions(code, sourceFile) {
  return code.replace(/(?<=from ['"]|import ['"])\.[^'"]*(?=['"])/g, (path) => {
    if (/\.(js|css)$/.test(path)) return path;
    const isFolder = existsSync(join(dirname(sourceFile), path, 'index.ts'));
    return isFolder ? `${path}/index.js` : `${path}.js`;
  });
}

/**
 * Compiles these folders of `root` into `outDir`, with their types. Each file stays a file, so that a
 * remote takes only what it imports.
 */
export function compile(root, folders, ignore, outDir) {
  const files = globSync(
    folders.map((folder) => `${folder}/**/*.{ts,tsx,js,css,po}`),
    {
      cwd: root,
      ignore: ['**/node_modules', '**/*.test.*', ...ignore],
    },
  );
  const isSource = (file) => /(?<!\.d)\.tsx?$/.test(file);
  for (const file of files.filter((name) => !isSource(name)))
    cpSync(join(root, file), join(outDir, file));

  const { compilerOptions } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...compilerOptions,
      target: 'ES2022',
      rootDir: '.',
      outDir,
      noEmit: false,
      noCheck: true,
      declaration: true,
      incremental: false,
      tsBuildInfoFile: undefined,
    },
    root,
  );
  const program = ts.createProgram(
    files.filter((file) => /\.tsx?$/.test(file)).map((file) => join(root, file)),
    options,
  );
  const { diagnostics } = program.emit(undefined, (file, code) => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, withExtensions(code, join(root, relative(outDir, file))));
  });
  const [problem] = diagnostics;
  if (problem) throw new Error(ts.flattenDiagnosticMessageText(problem.messageText, '\n'));
}
