import { BLANK_DETAILS } from '@gangway/shared/domain';
import { bus, drafts, sessionStore } from '@gangway/shared/platform';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { SAMPLE_BOOKING, SAMPLE_LEAD } from '../../shared/domain/sample-booking';

// jsdom has no BroadcastChannel, and the list listens to one as soon as it loads.
globalThis.BroadcastChannel = class extends EventTarget {};
const { default: GuestList } = await import('./guest-list');

const open = { ...SAMPLE_LEAD, id: 6, isLead: false, isViewer: false, status: 'not-invited' };
const row = (index) => screen.getAllByRole('listitem')[index];

function load(...passengers) {
  sessionStore.setState({
    viewer: { id: 1, role: 'guest', isAdminView: false },
    summary: { booking: { ...SAMPLE_BOOKING, passengers } },
  });
}

function leaveUnfinished(field) {
  drafts.write(`passenger:${SAMPLE_BOOKING.id}:6:${field}`, { field, entry: {}, fault: 'Wrong' });
}

afterEach(() => {
  bus.emit('session:ended');
  localStorage.clear();
});

test('the lead can invite someone to an open place, but not to a reserved one', async () => {
  load(SAMPLE_LEAD, open, { ...open, id: 7, isReserved: true });
  const onRequest = jest.fn();
  bus.on('dialog:requested', onRequest);
  render(<GuestList />);

  await userEvent.click(screen.getByRole('button', { name: 'Invite Passenger' }));

  expect(onRequest.mock.calls).toEqual([[{ dialog: 'invite', passengerId: 6 }]]);
  expect(row(2).textContent).toMatch(/CompleteReserved$/);
});

test('a reserved place with nobody in it asks for nothing, and is not ready to sail', () => {
  load(SAMPLE_LEAD, open, { ...open, id: 7, isReserved: true, firstName: null, lastName: null });
  render(<GuestList />);

  expect(row(2).textContent).toMatch(/Reserved place\s*Reserved$/);
  expect(screen.getByText(/ready to sail/)).toHaveTextContent('2 of 2 guests');
});

test.each([
  ['dateOfBirth', /Incomplete.*Date of birth: Wrong/, '1 of 2'],
  ['kinEmail', /Complete.*Next of kin email: Wrong/, '2 of 2'],
])('a row says what is wrong with an unsent %s', (field, words, ready) => {
  load(SAMPLE_LEAD, { ...open, details: BLANK_DETAILS });
  leaveUnfinished(field);
  render(<GuestList />);

  expect(row(1)).toHaveTextContent(words);
  expect(screen.getByText(/ready to sail/)).toHaveTextContent(ready);
});

test.each([
  ['passes to another person', { tenure: 1 }, false],
  ['is accepted by its guest', { status: 'signed-in', details: null }, true],
])('drafts leave the device when their place %s', (_, change, isTold) => {
  const place = { ...open, tenure: 0, details: BLANK_DETAILS };
  load(SAMPLE_LEAD, place);
  leaveUnfinished('passportExpiry');
  render(<GuestList />);
  expect(row(1)).toHaveTextContent('Not saved yet');

  act(() => load(SAMPLE_LEAD, { ...place, ...change }));
  expect(row(1)).not.toHaveTextContent('Not saved yet');
  expect(drafts.keys()).toEqual([]);
  expect(row(1).textContent.includes('your last changes were not saved')).toBe(isTold);
});

test('drafts for a place that only another tab has heard of are kept', () => {
  load(SAMPLE_LEAD);
  leaveUnfinished('passportExpiry');

  bus.emit('drafts:wanted');
  expect(drafts.keys()).toHaveLength(1);
});
