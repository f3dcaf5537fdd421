// A hook for Node's loader: outside the sandbox, what `@jest/globals` exports is global.
const NAMES = 'afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test';
const url = `data:text/javascript,export const { ${NAMES} } = globalThis;`;

export function resolve(specifier, context, next) {
  return specifier === '@jest/globals' ? { url, shortCircuit: true } : next(specifier, context);
}
