import { openPage, press, screen, waitFor } from '@gangway/test-kit';
import { expect } from '@jest/globals';

export const openOffice = (path) => openPage(path, { as: 'admin@example.com' });

/** Presses a button of the open dialog, and waits for that to close it. */
export async function confirm(button) {
  await press(button, await screen.findByRole('dialog'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}
