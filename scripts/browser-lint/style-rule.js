// Judges what the build cannot lower. Range media queries, nesting and prefixes are the build's.
import { features, reporter } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = features.css;

/** A browser without one of these ignores it, and the page loses only polish. */
const HARMLESS = [
  'align-content',
  'cursor',
  'overscroll-behavior',
  'resize',
  'text-size-adjust',
  'text-wrap',
  'user-select',
];

const functionOf = (name) => types[name] ?? Object.values(types).find((type) => type[name])?.[name];

function unitOf(unit) {
  if (/^cq/.test(unit)) return types.length.container_query_length_units;
  return types.length[unit];
}

export const styleRule = {
  create(context) {
    const reportAnywhere = reporter(context, { isPrefixed: true });
    let guards = 0;
    let property;
    const report = (...finding) => {
      if (guards === 0 && !HARMLESS.includes(property)) reportAnywhere(...finding);
    };
    const reportCall = (node, name, isRelative) => {
      if (isRelative) report(node, `${name}(from)`, functionOf(name)?.relative_syntax);
      else report(node, `${name}()`, functionOf(name));
    };
    return {
      'Atrule[name="supports"]': () => guards++,
      'Atrule[name="supports"]:exit': () => guards--,
      Atrule: (node) => report(node, `@${node.name}`, atRules[node.name]),
      'PseudoClassSelector, PseudoElementSelector': (node) =>
        report(node, `:${node.name}`, selectors[node.name]),
      Declaration(node) {
        property = node.property;
        report(node, property, properties[property]);
      },
      'Declaration:exit': () => (property = undefined),
      'Value > Identifier': (node) =>
        report(node, `${property}: ${node.name}`, properties[property]?.[node.name]),
      Dimension: (node) => report(node, node.unit, unitOf(node.unit)),
      // The parser leaves the value of a custom property as text.
      Raw(node) {
        for (const [, name, from] of node.value.matchAll(/([\w-]+)\((from )?/g))
          reportCall(node, name, from);
      },
      Function: (node) => reportCall(node, node.name, node.children[0]?.name === 'from'),
    };
  },
};
