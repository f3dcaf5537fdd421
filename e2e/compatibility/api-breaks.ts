// openapi-diff cannot read OpenAPI 3.1, and api-smart-diff passes an answer's field that changes type.
import type { Flow } from './compare-types';

interface Schema extends Record<string, unknown> {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
}

interface Body {
  required?: boolean;
  content?: Record<string, { schema: Schema }>;
}

interface Call {
  'x-allow': 'anyone' | string[];
  parameters?: { in: string; name: string; required: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface ApiDescription {
  paths: Record<string, Record<string, Call>>;
}

function choicesOf(schema: Schema): Schema[] {
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];
}

const covers = (wide: Schema, narrow: Schema) =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');

/** The limits of a request that have tightened. */
function tightened(was: Schema, now: Schema): string[] {
  return Object.keys(now).filter((rule) => {
    if (/^(max|exclusiveMax)/.test(rule)) return !(Number(was[rule]) <= Number(now[rule]));
    if (/^(min|exclusiveMin)/.test(rule)) return !(Number(was[rule]) >= Number(now[rule]));
    if (rule === 'enum') return !was.enum?.every((value) => now.enum?.includes(value));
    if (rule === 'additionalProperties') return now[rule] === false && was[rule] !== false;
    return ['pattern', 'format', 'multipleOf'].includes(rule) && was[rule] !== now[rule];
  });
}

/** An answer may gain a value or stop giving one. Both at once is taken for a renaming. */
function loosened(was: Schema, now: Schema): string[] {
  const hasMore = (one: Schema, other: Schema) =>
    one.enum?.some((value) => other.enum?.includes(value) === false);
  return [
    ...(hasMore(was, now) && hasMore(now, was) ? ['enum'] : []),
    ...(was.format && was.format !== now.format ? ['format'] : []),
  ];
}

function choiceBreaks(was: Schema, now: Schema, flow: Flow, at: string): string[] {
  const [given, expected] = flow === 'in' ? [was, now] : [now, was];
  const inside = (part: 'items' | 'additionalProperties') =>
    typeof was[part] === 'object' && typeof now[part] === 'object'
      ? schemaBreaks(was[part], now[part], flow, `${at}[]`)
      : [];
  return [
    ...(flow === 'in' ? tightened : loosened)(was, now).map((rule) => `${at} has another ${rule}`),
    ...Object.entries(was.properties ?? {}).flatMap(([name, field]) => {
      const current = now.properties?.[name];
      return current
        ? schemaBreaks(field, current, flow, `${at}.${name}`)
        : [`${at}.${name} is gone`];
    }),
    ...(expected.required ?? [])
      .filter((name) => !given.required?.includes(name))
      .map((name) => `${at}.${name} ${flow === 'in' ? 'is now required' : 'may be left out'}`),
    ...inside('items'),
    ...inside('additionalProperties'),
  ];
}

/** Whatever a caller sent must still be taken, and whatever is answered must be what it expects. */
function schemaBreaks(was: Schema, now: Schema, flow: Flow, at: string): string[] {
  const [given, expected] = flow === 'in' ? [was, now] : [now, was];
  return choicesOf(given).flatMap((choice) => {
    const attempts = choicesOf(expected)
      .filter((other) => covers(other, choice))
      .map((other) =>
        flow === 'in'
          ? choiceBreaks(choice, other, flow, at)
          : choiceBreaks(other, choice, flow, at),
      );
    const verb = flow === 'in' ? 'may no longer be' : 'may now be';
    return (
      attempts.sort((a, b) => a.length - b.length)[0] ?? [
        `${at} ${verb} ${String(choice.type ?? 'anything')}`,
      ]
    );
  });
}

function bodyBreaks(
  was: Body | undefined,
  now: Body | undefined,
  flow: Flow,
  at: string,
): string[] {
  return Object.entries(was?.content ?? {}).flatMap(([mediaType, { schema }]) => {
    const current = now?.content?.[mediaType];
    return current
      ? schemaBreaks(schema, current.schema, flow, at)
      : [`${at} as ${mediaType} is gone`];
  });
}

/** As one object, so that parameters are judged as fields are. */
function parametersOf({ parameters = [] }: Call): Schema {
  const named = parameters.map((each) => ({ ...each, name: `${each.in}.${each.name}` }));
  return {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function callBreaks(was: Call, now: Call, at: string): string[] {
  const allowed = now['x-allow'];
  const shutOut = [was['x-allow']]
    .flat()
    .filter((caller) => allowed !== 'anyone' && !allowed.includes(caller));
  return [
    ...shutOut.map((caller) => `${at} is no longer open to ${caller}`),
    ...schemaBreaks(parametersOf(was), parametersOf(now), 'in', `${at} request`),
    ...(now.requestBody?.required && !was.requestBody?.required ? [`${at} now needs a body`] : []),
    ...bodyBreaks(was.requestBody, now.requestBody, 'in', `${at} request`),
    ...Object.entries(was.responses).flatMap(([status, answer]) =>
      bodyBreaks(answer, now.responses[status], 'out', `${at} ${status}`),
    ),
  ];
}

/** What would stop a caller that was written for `before`. */
export function apiBreaks(before: ApiDescription, after: ApiDescription): string[] {
  return Object.entries(before.paths).flatMap(([path, calls]) =>
    Object.entries(calls).flatMap(([method, call]) => {
      const [current, at] = [after.paths[path]?.[method], `${method.toUpperCase()} ${path}`];
      return current ? callBreaks(call, current, at) : [`${at} is gone`];
    }),
  );
}
