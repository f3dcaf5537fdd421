import {
  field,
  follow,
  listItems,
  main,
  network,
  openPage,
  screen,
  seeEach,
  server,
  user,
  waitFor,
  within,
} from '@gangway/test-kit';
import { expect } from '@jest/globals';

export const GUEST_LIST = '/booking/AZ-1001/details';
export const SAVES = 'bookingpassengers';
export const RELOADS = '/v2/gv/summary';

/** The places of AZ-1001, in the order of the list. */
export const [LENA, CALLUM, MAYA, EMPTY_PLACE] = [0, 1, 2, 3];

export const guestRows = () => listItems(screen.getByRole('list', { name: 'Guests' }));
export const guestRow = (place) => waitFor(() => guestRows()[place]);
export const backToGuests = () => follow('Back to guests');
export const dateGroup = (date) =>
  screen.getByText(date, { selector: 'legend' }).closest('fieldset');
export const datePart = (date, part) => field(part, dateGroup(date));
export const invalidFields = () => [...main().querySelectorAll('[aria-invalid]')];

/** The changes in the saves that the page has started, in order. */
export const savesSent = () =>
  network.sent(SAVES).map((body) => ({ ...body, based_on: undefined }));

export function expectStatus(text) {
  return seeEach(() => [field('Autosave')], [text]);
}

export async function chooseDate(date, spelt) {
  const [day, month, year] = spelt.split(' ');
  for (const [part, label] of Object.entries({ Day: day, Month: month, Year: year })) {
    const select = datePart(date, part);
    await user.selectOptions(select, within(select).getByText(label));
  }
}

export async function openPlace(place) {
  await user.click(within(await guestRow(place)).getByRole('link'));
  await screen.findByText('Back to guests');
}

export const leadsBooking = () => server.booking('lead@example.com', 'AZ-1001');

export async function openAsLead(place) {
  const { id } = await stored(place);
  await openPage(`${GUEST_LIST}/${id}/edit`, { as: 'lead@example.com' });
  await waitFor(() => field('Last name'));
}

/** What the server holds for a place. */
export async function stored(place) {
  return (await leadsBooking()).booking_passengers[place];
}

/** Saves details as the lead, from some other device. */
export async function saveElsewhere(place, body) {
  const { id, booking_passengers } = await leadsBooking();
  const call = `PUT /v1/bookings/${id}/bookingpassengers/${booking_passengers[place].id}`;
  expect((await server.call(call, { as: 'lead@example.com', body })).status).toBe(200);
}
