import { startTestServer } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { apiBreaks } from './api-breaks';
import { released } from './released';

const description = JSON.parse(released('openapi.json'));

test('every call of the release can still be made, and is answered in the same shape', async () => {
  const server = await startTestServer();
  const { body } = await server.call('GET /openapi.json').finally(server.stop);
  expect(apiBreaks(description, body)).toEqual([]);
});

/** The breaks that an edit makes in a few of the release's calls. */
function breaksAfter(edit) {
  const names = ['/v2/gv/login', '/v2/office/departures', '/v1/send-notification'];
  const paths = Object.fromEntries(names.map((name) => [name, description.paths[name]]));
  const before = { ...description, paths };
  const after = JSON.parse(JSON.stringify(before));
  const [{ post: login }, { get: list }, { post: notify }] = Object.values(after.paths);
  const schemaOf = ({ content }) => content['application/json'].schema;
  edit({
    paths: after.paths,
    login,
    query: list.parameters,
    request: schemaOf(login.requestBody),
    choices: schemaOf(notify.requestBody).oneOf,
    answer: schemaOf(login.responses[200]),
    message: schemaOf(login.responses.default).properties.messages.items,
  });
  return apiBreaks(before, after);
}

const TEXT = { type: 'string' };
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const addRequired = (schema) => {
  schema.properties.more = TEXT;
  schema.required.push('more');
};

test.each([
  ['a removed route', ({ paths }) => delete paths['/v2/gv/login']],
  ['a removed method', ({ paths }) => delete paths['/v2/gv/login'].post],
  ['a call that now needs a sign-in', ({ login }) => (login['x-allow'] = ['guest'])],
  ['a removed request field', ({ request }) => delete request.properties.useJWT],
  ['a request field that became required', ({ request }) => request.required.push('useJWT')],
  ['a new required request field', ({ request }) => addRequired(request)],
  ['a new required field in one form of a request', ({ choices }) => addRequired(choices[1])],
  ['a removed form of a request', ({ choices }) => choices.pop()],
  ['a lower limit', ({ request }) => (request.properties.password.maxLength = 20)],
  ['a new limit', ({ request }) => (request.properties.password.minLength = 12)],
  ['a new pattern', ({ request }) => (request.properties.password.pattern = '^a')],
  ['a new list of values', ({ request }) => (request.properties.password.enum = ['a'])],
  ['a removed parameter', ({ query }) => query.pop()],
  ['a parameter that became required', ({ query }) => (query[0].required = true)],
  [
    'a new required parameter',
    ({ query }) => query.push({ in: 'query', name: 'more', required: true, schema: TEXT }),
  ],
  ['a value that is no longer taken', ({ query }) => query[0].schema.enum.pop()],
  ['a removed answer field', ({ answer }) => delete answer.properties.token],
  ['a removed optional answer field', ({ message }) => delete message.properties.field],
  ['an answer field that may be left out', ({ answer }) => answer.required.pop()],
  ['an answer field of another type', ({ answer }) => (answer.properties.token.type = 'number')],
  ['a renamed value in an answer', ({ answer }) => (answer.properties.result.enum = [2])],
  ['an answer field that may be null', ({ answer }) => (answer.properties.token = orNull(TEXT))],
])('%s is a break', (_name, edit) => {
  expect(breaksAfter(edit)).not.toEqual([]);
});

test.each([
  ['a new route', ({ paths, login }) => (paths['/v2/more'] = { post: login })],
  ['a new optional request field', ({ request }) => (request.properties.more = TEXT)],
  ['a request field that became optional', ({ request }) => request.required.pop()],
  [
    'a request field that may be null',
    ({ request: { properties } }) => (properties.password = orNull(properties.password)),
  ],
  ['a higher limit', ({ request }) => (request.properties.password.maxLength = 900)],
  [
    'a new optional parameter',
    ({ query }) => query.unshift({ in: 'query', name: 'more', required: false, schema: TEXT }),
  ],
  ['a new answer field', ({ answer }) => addRequired(answer)],
  ['a new value in an answer', ({ answer }) => answer.properties.result.enum.push(2)],
  ['a new summary', ({ login }) => (login.summary = 'Log in')],
])('%s is an addition', (_name, edit) => {
  expect(breaksAfter(edit)).toEqual([]);
});
