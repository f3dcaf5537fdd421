import { connectHost, drafts, outbox, sessionStore } from '@gangway/shared/platform';
import { beforeEach, expect, test } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { FriendsForm } from './friends-form';

const guest = userEvent.setup();
const form = (friends) => <FriendsForm booking={{ id: 1, friends }} />;
const names = () => screen.getByLabelText('Please list your friends name/s');
const sendAll = () => act(() => outbox.sendAll());

let sent, hasSignal;

beforeEach(() => {
  localStorage.clear();
  [sent, hasSignal] = [[], true];
  sessionStore.setState({ viewer: { id: 7, role: 'guest', isAdminView: false } });
  connectHost({
    async send(_, { body }) {
      const { friends_booking_reference, replaces } = JSON.parse(body);
      sent.push([friends_booking_reference, replaces]);
      if (!hasSignal) throw new TypeError('Failed to fetch');
      return { ok: true, json: async () => ({ result: 1 }) };
    },
  });
});

test("a save whose answer was lost is not taken for another device's", async () => {
  const { rerender } = render(form('Bo'));
  hasSignal = false;
  await guest.type(names(), ', Cy{Enter}');
  await guest.type(names(), ', Di');
  rerender(form('Bo, Cy'));
  await sendAll();

  expect(screen.queryByRole('alert')).toBeNull();
  expect(sent.at(-1)).toEqual(['Bo, Cy, Di', ['Bo', 'Bo, Cy']]);
});

test('names that are sent during typing stay as typed, before and after the reload', async () => {
  const { rerender } = render(form('Bo'));
  await guest.type(names(), ' and ');
  await sendAll();
  expect(names()).toHaveValue('Bo and ');
  rerender(form('Bo and'));
  expect(names()).toHaveValue('Bo and ');
});

test('a field that is emptied to be typed again does not clear the saved names', async () => {
  render(form('Bo'));
  await guest.clear(names());
  await sendAll();
  expect(sent).toEqual([]);

  await guest.type(names(), 'Bo');
  expect(drafts.keys()).toEqual([]);
});

test('an untouched form follows what another device saves', () => {
  const { rerender } = render(form('Bo'));
  rerender(form('Cy'));
  expect(names()).toHaveValue('Cy');
});
