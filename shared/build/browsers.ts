import browserslist from 'browserslist';
import { browserslistToTargets, type MediaCondition, type MediaQuery } from 'lightningcss';
import { fileURLToPath } from 'node:url';

/** The oldest browsers, from `shared/package.json`. The lint reads the same list. */
export const BROWSERS: string[] =
  browserslist.loadConfig({ path: fileURLToPath(new URL('..', import.meta.url)) }) ?? [];

/**
 * Lightning CSS lowers `(width > 40rem)` to `not (max-width: 40rem)`, which Safari reads no sooner
 * than it reads ranges. A bound that includes its value is lowered to a plain `min-width`.
 */
function includeBounds(condition: MediaCondition | null | undefined): void {
  if (condition?.type === 'operation') condition.conditions.forEach(includeBounds);
  if (condition?.type !== 'feature' || condition.value.type !== 'range') return;
  const range = condition.value;
  if (range.operator !== 'greater-than' && range.operator !== 'less-than') return;
  if (range.value.type !== 'length' || range.value.value.type !== 'value') return;
  const length = range.value.value.value;
  const hair = length.unit === 'px' ? 0.02 : 0.001;
  length.value += range.operator === 'greater-than' ? hair : -hair;
  range.operator = `${range.operator}-equal`;
}

/** Makes Lightning CSS lower syntax and add prefixes for those browsers. */
export const cssLowering = {
  targets: browserslistToTargets(browserslist(BROWSERS)),
  visitor: {
    MediaQuery(query: MediaQuery): MediaQuery {
      includeBounds(query.condition);
      return query;
    },
  },
};
