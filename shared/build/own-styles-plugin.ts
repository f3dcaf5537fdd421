import { transform, type Selector, type StyleRule } from 'lightningcss';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import webpack, { type Compilation, type NormalModule, type WebpackPluginFunction } from 'webpack';

const NAME = 'own-styles';

/**
 * A class inside `:not()` or `:has()` does not count, though css-loader's pure mode lets it:
 * `button:not(.mine)` styles every other remote's buttons.
 */
function isOwn(selector: Selector): boolean {
  return selector.some((part) => {
    if (part.type !== 'pseudo-class') return ['class', 'id', 'nesting'].includes(part.type);
    if (part.kind === 'local') return isOwn(part.selector);
    return (part.kind === 'is' || part.kind === 'where') && part.selectors.every(isOwn);
  });
}

/** `html:has(.mine)` may set scroll padding, which holds only while the remote is shown. */
function isRootWhileShown([root, condition, ...rest]: Selector): boolean {
  const isRoot = root?.type === 'type' && root.name === 'html' && rest.length === 0;
  return (
    isRoot &&
    condition?.type === 'pseudo-class' &&
    condition.kind === 'has' &&
    condition.selectors.every(isOwn)
  );
}

function onlyScrolls({ rules = [], declarations }: StyleRule): boolean {
  const all = [
    ...(declarations?.declarations ?? []),
    ...(declarations?.importantDeclarations ?? []),
  ];
  const names = all.map((each) =>
    each.property === 'unparsed' ? each.value.propertyId.property : each.property,
  );
  return rules.length === 0 && names.every((name) => name.startsWith('scroll-'));
}

function globalSelectors(file: string): string[] {
  const code = readFileSync(file);
  const problems: string[] = [];
  const complain = (line: number) => {
    const lines = code.toString().split('\n');
    const text = lines[line - 1]?.replace(/\s*[{,]\s*$/, '').trim();
    problems.push(
      `${file}:${line}: "${text}" would style other remotes too. Start each selector with a class of this file.`,
    );
  };
  try {
    transform({
      filename: file,
      code,
      cssModules: true,
      visitor: {
        Rule: {
          style({ value }) {
            const mayBeRoot = onlyScrolls(value);
            if (
              !value.selectors.every((each) => isOwn(each) || (mayBeRoot && isRootWhileShown(each)))
            )
              complain(value.loc.line + 1);
          },
        },
      },
    });
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    problems.push(`${file}:${loc?.line ?? 1}: ${message}`);
  }
  return problems;
}

function plainStylesheet({ moduleGraph }: Compilation, module: NormalModule): string {
  let importer = moduleGraph.getIssuer(module) as NormalModule | null;
  while (importer?.resource === module.resource)
    importer = moduleGraph.getIssuer(importer) as NormalModule | null;
  const name = module.resource.split(/[\\/]/).at(-1) ?? '';
  const lines = importer ? readFileSync(importer.resource, 'utf8').split('\n') : [];
  const place = `${importer?.resource}:${lines.findIndex((line) => line.includes(name)) + 1}`;
  return `${module.resource}:1: a plain stylesheet would style other remotes too. Name it *.module.css. It is imported at ${place}.`;
}

/** Fails a remote's build on any style that could reach beyond the remote's own elements. */
export const keepStylesOwn: WebpackPluginFunction = ({ hooks, context }) => {
  hooks.thisCompilation.tap(NAME, (compilation) => {
    compilation.hooks.finishModules.tap(NAME, (modules) => {
      const sheets = new Map<string, NormalModule>();
      for (const module of modules) {
        if (module instanceof webpack.NormalModule && /\.css$/.test(module.resource))
          sheets.set(module.resource, module);
      }
      for (const [file, module] of sheets) {
        const problems = file.endsWith('.module.css')
          ? globalSelectors(file)
          : [plainStylesheet(compilation, module)];
        for (const problem of problems) {
          compilation.errors.push(
            new webpack.WebpackError(problem.replace(file, relative(context, file))),
          );
        }
      }
    });
  });
};
