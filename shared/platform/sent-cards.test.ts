import { beforeEach, expect, test } from '@jest/globals';
import { api, connectHost, drafts, paymentBlock, sentCards, sessionStore } from '.';
import { cardCalls } from '../contract';
import { SAMPLE_BOOKING as booking } from '../domain/sample-booking';

const card = { transaction: 'first', bookingId: booking.id };
const become = (id) => sessionStore.setState({ viewer: { id, role: 'guest', isAdminView: false } });

function sendCard(send) {
  connectHost({ send });
  return api.post(cardCalls.save, card).catch(() => undefined);
}

const answer = (status) => async () => ({ status, ok: status === 200, json: async () => ({}) });

beforeEach(() => {
  localStorage.clear();
  sessionStore.setState({ summary: { booking }, isFresh: true });
  become(1);
});

test('a card is remembered before it leaves, for its user and its booking alone', () => {
  let blockOnLeaving;
  void sendCard(() => new Promise(() => (blockOnLeaving = paymentBlock())));

  expect(blockOnLeaving).toBe('checking');
  expect([sentCards.of(booking.id + 1), drafts.keys()]).toEqual([[], []]);
  become(12);
  expect(paymentBlock()).toBeNull();
  become(1);
  expect(paymentBlock()).toBe('checking');
});

test.each([
  ['no answer', 1, () => Promise.reject(new TypeError('Failed to fetch'))],
  ['500', 1, answer(500)],
  ['502', 1, answer(502)],
  ['200', 0, answer(200)],
  ['400', 0, answer(400)],
])('after %s, %i card is remembered', async (_, count, send) => {
  await sendCard(send);
  expect(sentCards.of(booking.id)).toEqual(Array(count).fill({ ...card, awaitedUntil: 0 }));
});

test('an unanswered card is no longer waited for once its page has gone', () => {
  void sendCard(() => new Promise(() => undefined));
  expect(sentCards.of(booking.id)[0].awaitedUntil).toBeGreaterThan(Date.now());
  dispatchEvent(new Event('pagehide'));
  expect(sentCards.of(booking.id)).toEqual([{ ...card, awaitedUntil: 0 }]);
});
