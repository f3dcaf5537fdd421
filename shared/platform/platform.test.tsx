import { beforeEach, expect, jest, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Link, bus, connectHost, drafts, sessionStore, toast } from '.';

const become = (id, isAdminView = false) =>
  sessionStore.setState({ viewer: { id, role: 'guest', isAdminView } });

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test('a listener that throws does not stop the others', () => {
  const heard = jest.fn();
  const stops = [
    bus.on('toast:requested', () => {
      throw new Error('A broken remote');
    }),
    bus.on('toast:requested', heard),
  ];

  toast.success('Saved');
  stops.forEach((stop) => stop());
  toast.success('Nobody is listening');

  expect(heard.mock.calls).toEqual([[{ tone: 'success', text: 'Saved' }]]);
});

test("one user's drafts are hidden from the next, and from an admin who views as them", () => {
  become(1);
  drafts.write('passport', '012345678');

  for (const [id, isAdminView] of [
    [12, false],
    [1, true],
  ]) {
    become(id, isAdminView);
    expect([drafts.keys(), drafts.read('passport')]).toEqual([[], null]);
  }
  become(1);
  expect([drafts.keys(), drafts.read('passport')]).toEqual([['passport'], '012345678']);
});

test('a link is followed in place, unless the guest asks for another tab', async () => {
  const navigate = jest.fn();
  connectHost({ navigate });
  render(<Link to="#guests">Guests</Link>);
  const guest = userEvent.setup();

  await guest.click(screen.getByRole('link', { name: 'Guests' }));
  await guest.keyboard('{Control>}');
  await guest.click(screen.getByRole('link', { name: 'Guests' }));

  expect(navigate.mock.calls).toEqual([['#guests', { replace: false }]]);
});

test.each([
  ['toast:requested', { tone: 'error', text: { oops: 1 } }, 'payload.text'],
  ['toast:requested', undefined, 'payload'],
  ['checkout:requested', { selection: null }, 'payload.selection'],
  ['checkout:requested', { selection: { transaction: 'a' } }, 'payload.selection.bookingId'],
  ['dialog:requested', { dialog: 'checkout' }, 'payload'],
  ['dialog:requested', { dialog: 'invite' }, 'payload'],
  ['brand:identified', { brand: { name: {} } }, 'payload.brand'],
])('%s with %j throws in its sender, and nobody hears it', (name, payload, path) => {
  const heard = jest.fn();
  const stop = bus.on(name, heard);

  expect(() => bus.emit(name, payload)).toThrow(`The event ${name} has a wrong ${path}.`);
  stop();
  expect(heard).not.toHaveBeenCalled();
});

test('an event may carry more than this platform knows of', () => {
  const heard = jest.fn();
  const stop = bus.on('dialog:requested', heard);

  bus.emit('dialog:requested', { dialog: 'contact', subject: 'Guitars' });
  stop();
  expect(heard).toHaveBeenCalledWith({ dialog: 'contact', subject: 'Guitars' });
});
