import type { Page } from '@playwright/test';
import { extractText } from 'unpdf';
import type { Demo } from './demo';
import { answered, expect, signIn, submitSignIn, test } from './fixtures';
import { GUEST_LIST, backToGuests, field, guestRows } from './passenger-form';

const LEADS_PASSPORT = 'LD4410001';
const CREWS_PASSPORT = 'CR7720002';

/** Every GET that the API describes, aimed at AZ-1001 in every way that its parameters allow. */
async function readEverything(demo: Demo, token: string) {
  const booking = await demo.booking('lead@example.com', 'AZ-1001');
  const values = { reference: booking.reference, id: booking.id, email: 'lead@example.com' };
  const { paths } = (await demo.call('GET /openapi.json')).json;
  const urls = Object.keys(paths)
    .filter((path) => paths[path].get && path.startsWith('/v'))
    .flatMap((path) =>
      booking.booking_passengers.map(({ id }) =>
        path.replace(/{(\w+)}/g, (_, name) => ({ ...values, passengerId: id })[name]),
      ),
    );

  const texts: string[] = [];
  for (const url of new Set(urls)) {
    const { text, bytes } = await demo.call(`GET ${url}?reference=AZ-1001`, token);
    const isPdf = text.startsWith('%PDF');
    texts.push(isPdf ? (await extractText(new Uint8Array(bytes))).text.join() : text);
  }
  return texts.join('\n');
}

/** Keeps the body of everything that the API sends to this page. */
async function recordResponses(page: Page) {
  const bodies: string[] = [];
  await page.route(/\/v\d\//, async (route) => {
    const response = await route.fetch();
    bodies.push(await response.text());
    await route.fulfill({ response });
  });
  return bodies;
}

test("an invited guest receives the lead's passport number in no response", async ({
  page,
  demo,
}) => {
  const bodies = await recordResponses(page);
  await signIn(page, 'crew@example.com', GUEST_LIST);
  await expect(guestRows(page).first()).toContainText('Lena Marsh');
  const {
    booking_passengers: [lead, crew],
  } = await demo.booking('crew@example.com', 'AZ-1001');
  await page.goto(`${GUEST_LIST}/${lead.id}/edit`);
  await expect(backToGuests(page)).toBeVisible();
  await expect(field(page, 'Passport number')).toHaveCount(0);
  await page.goto(`${GUEST_LIST}/${crew.id}/edit`);
  await expect(field(page, 'Passport number')).toHaveValue(CREWS_PASSPORT);
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const received =
    bodies.join() + (await readEverything(demo, await demo.tokenOf('crew@example.com')));
  expect(received).toContain(CREWS_PASSPORT);
  for (const secret of [LEADS_PASSPORT, '1991-05-14', '+447700900101', 'Peter Marsh']) {
    expect(received).not.toContain(secret);
  }

  const leadReceives = await readEverything(demo, await demo.tokenOf('lead@example.com'));
  expect(leadReceives).toContain(LEADS_PASSPORT);
  expect(leadReceives).not.toContain(CREWS_PASSPORT);
});

test("another booking's guest can read and change nothing of AZ-1001", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const before = await demo.booking('lead@example.com', 'AZ-1001');
  const token = await demo.tokenOf('kiwi@example.com');
  const own = await demo.booking('kiwi@example.com', 'KW-2001');

  const received = await readEverything(demo, token);
  expect(received).toContain('KW-2001');
  expect(received).not.toMatch(/Marsh|Reyes|Okafor|LD4410001|CR7720002|Split to Dubrovnik/);

  for (const { id } of before.booking_passengers) {
    for (const bookingId of [before.id, own.id]) {
      const call = `PUT /v1/bookings/${bookingId}/bookingpassengers/${id}`;
      expect((await demo.call(call, token, { first_name: 'Mallory' })).status).toBe(404);
    }
  }
  const friends = {
    bookingId: before.id,
    friends_booking: 1,
    friends_booking_reference: 'Mallory',
  };
  expect((await demo.call('POST /v1/guest/booking', token, friends)).status).toBe(404);
  expect((await demo.call('POST /v2/office/view-as', token, { reference: 'AZ-1001' })).status).toBe(
    403,
  );
  expect(await demo.booking('lead@example.com', 'AZ-1001')).toEqual(before);

  await page.goto('/booking/AZ-1001/summary');
  await submitSignIn(page, 'kiwi@example.com');
  await expect(page.getByRole('alert')).toContainText('we did not find any information');
  await submitSignIn(page, 'kiwi@example.com');
  await expect(page).toHaveURL('/booking/KW-2001/summary');
});
