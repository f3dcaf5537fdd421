import { bus, sessionStore } from '@gangway/shared/platform';
import { expect, jest, test } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { SAMPLE_BOOKING, SAMPLE_LEAD } from '../../shared/domain/sample-booking';

// jsdom has no BroadcastChannel, and the list listens to one as soon as it loads.
globalThis.BroadcastChannel = class extends EventTarget {};
const { default: GuestList } = await import('./guest-list');

test('the lead can invite someone to an open place, but not to a reserved one', async () => {
  const open = { ...SAMPLE_LEAD, id: 6, isLead: false, isViewer: false, status: 'not-invited' };
  const passengers = [SAMPLE_LEAD, open, { ...open, id: 7, isReserved: true }];
  sessionStore.setState({
    viewer: { id: 1, role: 'guest', isAdminView: false },
    summary: { booking: { ...SAMPLE_BOOKING, passengers } },
  });
  const onRequest = jest.fn();
  bus.on('dialog:requested', onRequest);
  render(<GuestList />);

  await userEvent.click(screen.getByRole('button', { name: 'Invite Passenger' }));

  expect(onRequest.mock.calls).toEqual([[{ dialog: 'invite', passengerId: 6 }]]);
  expect(screen.getAllByRole('listitem')[2].textContent).toMatch(/CompleteReserved$/);
});
