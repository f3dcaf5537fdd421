const TRANSLATING = new Set(['t', 'tn', 'tx', 'phrase', 'phrases']);
const READ_ATTRIBUTE = /^(alt|hint|label|placeholder|title|message|aria-label|aria-description)$/;
/** A capitalised word on its own or at the start of more, or three words in a row. */
const PROSE = /^\W*[A-Z][a-z]+([ .,!?:…]|$)|[a-z]+ [a-z]+ [a-z]+/;
/** Where a string is a key or a value to compare, and is not shown. */
const NOT_SHOWN = /^(Import|Export(All|Named)Declaration$|TSLiteralType|SwitchCase)/;

function isExcused(node) {
  const { parent } = node;
  if (NOT_SHOWN.test(parent.type) && !parent.declaration) return true;
  if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
  if (parent.type === 'MemberExpression' && parent.property === node) return true;
  if (parent.type === 'Property' && parent.key === node) return true;
  for (let at = node; at.parent && !/Function|^JSXElement/.test(at.type); at = at.parent) {
    const name = at.parent.callee?.name ?? '';
    if (at.parent.type === 'NewExpression' && name.endsWith('Error')) return true;
    const isValues = at.type === 'ObjectExpression' && name !== 'phrases';
    if (TRANSLATING.has(name)) return !isValues && !node.expressions?.length;
  }
  return false;
}

function isRead({ parent }) {
  if (/^(Conditional|Logical)Expression$/.test(parent.type)) return isRead(parent);
  if (parent.type === 'JSXExpressionContainer')
    return parent.parent.type !== 'JSXAttribute' || isRead(parent);
  return parent.type === 'JSXAttribute' && READ_ATTRIBUTE.test(parent.name.name);
}

/** Refuses words in a guest's screen that do not go through the catalogue. */
export const bareTextRule = {
  meta: { messages: { bare: 'Give "{{text}}" to t(), so that it can be translated.' } },
  create(context) {
    const report = (node, text) =>
      context.report({ node, messageId: 'bare', data: { text: text.trim().slice(0, 40) } });
    function check(node, text) {
      const isWords = PROSE.test(text) || (isRead(node) && /[a-z]{2}/.test(text));
      if (isWords && !isExcused(node)) report(node, text);
    }
    return {
      JSXText: (node) => /\p{L}{2}/u.test(node.value) && report(node, node.value),
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('x')),
    };
  },
};
