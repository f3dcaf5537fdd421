import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import { bus, connectHost, sessionStore } from '.';
import { outbox } from './outbox';

const KEY = 'friends:1';
const post = (names) => ({ path: '/friends', body: { names }, refusal: 'Not saved.' });
const become = (id) => sessionStore.setState({ viewer: { id, role: 'guest', isAdminView: false } });

let requests, toasts;
afterAll(bus.on('toast:requested', ({ text }) => toasts.push(text)));

beforeEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
  [requests, toasts] = [[], []];
  become(1);
  connectHost({ send: () => new Promise((resolve) => requests.push(resolve)) });
});

function answer(status, errorCode?) {
  const body = { errorCode, messages: [{ text: 'The reason.' }] };
  requests.shift()({ ok: status === 200, status, json: async () => body });
}

async function sendAndGet(status, errorCode?) {
  const sending = outbox.send(KEY, post('Bo'));
  answer(status, errorCode);
  return sending;
}

test.each([
  [0, undefined],
  [404, undefined],
  [401, 'NOT_AUTHENTICATED'],
  [429, 'TOO_MANY_REQUESTS'],
  [500, 'UNEXPECTED_ERROR'],
])('a post answered with %d (%s) is kept, and sent later', async (status, errorCode) => {
  expect(await sendAndGet(status, errorCode)).toBe('kept');

  const later = outbox.sendAll();
  answer(200);
  await later;
  expect([outbox.read(KEY), toasts]).toEqual([null, []]);
});

test('a refused post is dropped, and the guest is told why', async () => {
  expect(await sendAndGet(409, 'BOOKING_CANCELLED')).toBe('failed');
  expect([outbox.read(KEY), toasts]).toEqual([null, ['Not saved. The reason.']]);
});

test('a post that clashes with one from elsewhere waits for the guest', async () => {
  await sendAndGet(409, 'EDIT_CONFLICT');
  await outbox.sendAll();
  expect([outbox.read(KEY).body, requests]).toEqual([{ names: 'Bo' }, []]);
});

test.each([
  ['an edit made meanwhile', () => undefined],
  ['the next person to sign in', () => become(2)],
])('an answer does not take away the post of %s', async (_, meanwhile) => {
  const sending = outbox.send(KEY, post('Bo'));
  meanwhile();
  outbox.keep(KEY, post('Bo Berg'));
  answer(200);
  await sending;
  expect(outbox.read(KEY).body).toEqual({ names: 'Bo Berg' });
});

test('a device with no room still sends, and never claims to have kept a post', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect([await sendAndGet(200), await sendAndGet(0)]).toEqual(['sent', 'failed']);
  expect(toasts).toHaveLength(1);
});
