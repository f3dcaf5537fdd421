// eslint-plugin-compat goes by names alone, and passes AbortSignal.timeout and form.requestSubmit.
import { features, reporter } from './support.js';

const { api, html, javascript } = features;
const { builtins } = javascript;

/** A dialog that refuses `cancel` does without it. */
const HARMLESS_ATTRIBUTES = ['closedby'];

const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((node) => /\/lib\.[\w.]+\.d\.ts$/.test(node.getSourceFile().fileName));

function interfaceOf(name = '') {
  const plain = name.replace(/^Readonly|Constructor$/, '');
  return api[plain] ?? builtins[plain] ?? builtins.Intl[plain];
}

/** MDN files a mixin's member under the interface that has it, so the object's own type counts too. */
function ownersOf(type) {
  return [type.symbol?.name, ...(type.types ?? type.getBaseTypes() ?? []).flatMap(ownersOf)];
}

export const scriptRule = {
  create(context) {
    const report = reporter(context);
    const { getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    return {
      'MemberExpression[computed=false]'({ object, property }) {
        const symbol = getSymbolAtLocation(property);
        if (!isBuiltIn(symbol)) return;
        const { name } = property;
        const owners = [
          ...symbol.declarations.map(({ parent }) => parent.name?.text),
          ...ownersOf(getTypeAtLocation(object).getNonNullableType()),
        ];
        const candidates = [
          interfaceOf(object.name)?.[`${name}_static`] ?? builtins[object.name]?.[name],
          ...owners.map((owner) => interfaceOf(owner)?.[name]),
          ['window', 'globalThis'].includes(object.name) && api[name],
        ];
        report(property, name, candidates.find(Boolean));
      },

      'NewExpression[callee.object.name="Intl"] > ObjectExpression > Property'({ key, parent }) {
        const { name } = parent.parent.callee.property;
        const options = builtins.Intl[name]?.[name]?.options_parameter;
        report(key, key.name, options?.[`options_${key.name}_parameter`]);
      },

      'Literal[regex.pattern=/\\(\\?<[=!]/]'(node) {
        report(node, 'Lookbehind', javascript.regular_expressions.lookbehind_assertion);
      },

      'JSXOpeningElement[name.name=/^[a-z]/]'({ name: tag, attributes }) {
        report(tag, `<${tag.name}>`, html.elements[tag.name]);
        for (const { name } of attributes.filter(({ type }) => type === 'JSXAttribute')) {
          const key = String(name.name).toLowerCase();
          if (HARMLESS_ATTRIBUTES.includes(key)) continue;
          report(name, key, html.elements[tag.name]?.[key] ?? html.global_attributes[key]);
        }
      },

      Program(node) {
        const { through, variables } = context.sourceCode.getScope(node);
        const uses = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier } of uses.filter(({ isValueReference }) => isValueReference)) {
          const { name } = identifier;
          report(identifier, name, api[name] ?? api.Window[name] ?? builtins[name]);
        }
      },
    };
  },
};
