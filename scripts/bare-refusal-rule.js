/** Which argument holds the text, for each way to refuse. */
const TEXT_AT = { Refusal: 2, invalidField: 1, notFound: 0 };

function definitionOf(name, scope) {
  return scope && (scope.set.get(name)?.defs[0]?.node.init ?? definitionOf(name, scope.upper));
}

function isBare(node, scope) {
  if (node?.type === 'Identifier') return isBare(definitionOf(node.name, scope), scope);
  if (node?.type === 'ConditionalExpression') {
    return isBare(node.consequent, scope) || isBare(node.alternate, scope);
  }
  return node?.type === 'TemplateLiteral' || typeof node?.value === 'string';
}

/** Refuses a refusal whose text is in no catalogue, and so would reach every guest in English. */
export const bareRefusalRule = {
  meta: { messages: { bare: 'Give this text to phrase() or t(), so that it can be translated.' } },
  create: (context) => ({
    'CallExpression, NewExpression'(call) {
      const node = call.arguments[TEXT_AT[call.callee.name]];
      if (isBare(node, context.sourceCode.getScope(call)))
        context.report({ node, messageId: 'bare' });
    },
  }),
};
