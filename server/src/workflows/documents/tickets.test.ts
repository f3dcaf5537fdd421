import { messages } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addMinutes } from 'date-fns';
import { eq } from 'drizzle-orm';
import { scheduleExtras } from '../../records/extras/offered-extras';
import { bookings } from '../../records/bookings/tables';
import { extras } from '../../records/catalogue/tables';
import { extraDates, extraOrders, extraSeats } from '../../records/extras/tables';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { readPdf } from '../../testing/read-pdf';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function bookingWithExtra(fixture = {}, extra = {}) {
  const { db, now } = server.context;
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, ...fixture });
  const [{ id: serviceId }] = await db
    .insert(extras)
    .values({
      routeId: booking.routeId,
      code: 'kayak',
      name: 'Kayak tour',
      description: 'Meet at the pontoon.\nBring a towel.',
      day: 1,
      time: '08:00',
      price: 4500,
      currency: 'EUR',
      capacity: 20,
      ...extra,
    })
    .returning();
  await scheduleExtras(db);
  const [date] = await db.select().from(extraDates).where(eq(extraDates.extraId, serviceId));

  async function order(names, status = 'paid', bookingId = booking.id) {
    const heldUntil = addMinutes(now(), 15);
    const [{ id: orderId }] = await db
      .insert(extraOrders)
      .values({ extraDateId: date.id, bookingId, buyerId: lead.id, status, heldUntil })
      .returning();
    await db
      .insert(extraSeats)
      .values(names.map(([firstName, lastName]) => ({ orderId, firstName, lastName })));
  }
  const askForTicket = async (body = {}, caller = lead) =>
    server.call('POST /v1/send-notification', {
      token: await tokenOf(server, caller),
      body: {
        templateSlug: 'extra-services-confirmation',
        bookingId: booking.id,
        serviceId,
        ...body,
      },
    });
  async function ticket(caller = lead) {
    expect((await askForTicket({}, caller)).body).toEqual({ result: 1 });
    const mail = await server.relay.nextTo(caller.email);
    const pages = await readPdf(Uint8Array.from(mail.attachments[0].content).buffer);
    return { mail, printed: pages.map(({ text }) => text).join(' ') };
  }
  return { ...booking, lead, serviceId, order, askForTicket, ticket };
}

test('names are intact, and stay text, in the mail and on its PDF ticket', async () => {
  const names = [
    ['Łucja', 'Đurić'],
    ['Nguyễn Thị', 'Hà'],
    ['Sam', "O'Brien-Smith"],
    ['<b>Ann</b>', 'Παπαδοπούλου'],
  ];
  const { order, ticket, reference } = await bookingWithExtra();
  await order(names);
  const { mail, printed } = await ticket();

  expect(mail.subject).toBe('Your ticket for Kayak tour');
  expect(mail.attachments).toMatchObject([
    { filename: `ticket-${reference}-Kayak-tour.pdf`, contentType: 'application/pdf' },
  ]);
  for (const name of names) {
    expect(mail.text).toContain(name.join(' '));
    expect(printed).toContain(name.join(' '));
  }
  expect(mail.html).toContain('&lt;b&gt;Ann&lt;/b&gt;');
  expect(printed).toContain('Meet at the pontoon. Bring a towel.');
});

test("a German booking's ticket is German, in the mail and on its PDF", async () => {
  const { order, ticket } = await bookingWithExtra({ booking: { language: 'de' } });
  await order([['Ann', 'Lee']]);
  const { mail, printed } = await ticket();

  expect(mail.text).toContain('Datum: Samstag, 17. Juni 2028');
  expect(printed).toContain('Datum Samstag, 17. Juni 2028');
});

test('08:00 on 10 January in Auckland reads so, though it is the 9th in London', async () => {
  const brand = { timeZone: 'Pacific/Auckland' };
  const { order, ticket } = await bookingWithExtra({ brand, startDate: '2029-01-10' });
  await order([['Ann', 'Lee']]);
  const { mail, printed } = await ticket();

  expect(mail.text).toContain('Date: Wednesday 10 January 2029\nLocal time: 08:00');
  expect(printed).toContain('Date Wednesday 10 January 2029 Local time 08:00');
});

test.each([
  ['All day', {}, { time: null }],
  ['To be confirmed', { booking: { isOnHold: true } }, {}],
])('a ticket without an hour says %s', async (time, fixture, extra) => {
  const { order, ticket } = await bookingWithExtra(fixture, extra);
  await order([['Ann', 'Lee']]);
  expect((await ticket()).printed).toContain(`Local time ${time}`);
});

test("an invited guest's ticket lists the booking's paid seats and no others", async () => {
  const crew = await addUser(server);
  const { id, order, ticket } = await bookingWithExtra({ places: [{}, { userId: crew.id }] });
  const { departureId } = await server.context.db.query.bookings.findFirst({
    where: eq(bookings.id, id),
  });
  const neighbour = await addBooking(server, { lead: crew, booking: { departureId } });
  await order([['First', 'Paid']]);
  await order([['Second', 'Paid']]);
  await order([['Only', 'Held']], 'held');
  await order([['Since', 'Refunded']], 'refunded');
  await order([['Other', 'Booking']], 'paid', neighbour.id);
  const { printed } = await ticket(crew);

  expect(printed).toMatch(/Seats paid for 2 .*First Paid .*Second Paid/);
  expect(printed).not.toMatch(/Only Held|Since Refunded|Other Booking/);
});

test('a paid seat keeps its ticket after the extra leaves the catalogue', async () => {
  const { order, ticket } = await bookingWithExtra({}, { isOffered: false });
  await order([['Ann', 'Lee']]);
  expect((await ticket()).printed).toContain('Kayak tour');
});

test("there is no ticket before paying, for another's booking, or under another slug", async () => {
  const { order, askForTicket } = await bookingWithExtra();
  await order([['Ann', 'Lee']], 'held');
  expect((await askForTicket()).body.messages).toEqual([{ text: messages.noTicket }]);

  await order([['Ann', 'Lee']]);
  expect((await askForTicket({}, await addUser(server))).status).toBe(404);
  expect((await askForTicket({ serviceId: 999_999 })).status).toBe(404);
  expect((await askForTicket({ templateSlug: 'payment-reminder' })).status).toBe(400);
});

test('a paid ticket can be downloaded by the booking and by its admin view, and by nobody else', async () => {
  const { order, lead, reference, serviceId } = await bookingWithExtra();
  const token = await tokenOf(server, lead);
  const download = (as) =>
    fetch(`${server.url}/v1/pdf-ticket/${reference}/${serviceId}`, {
      headers: { authorization: `Bearer ${as}` },
    });
  await order([['Only', 'Held']], 'held');
  expect((await download(token)).status).toBe(404);

  await order([['Ann', 'Lee']]);
  const response = await download(token);
  expect(response.headers.get('content-disposition')).toContain(
    `ticket-${reference}-Kayak-tour.pdf`,
  );
  expect((await readPdf(await response.arrayBuffer()))[0].text).toContain('Ticket number Ann Lee');
  expect((await download(await viewAsToken(server, reference))).status).toBe(200);
  expect((await download(await tokenOf(server, await addUser(server)))).status).toBe(404);
});

test('a guest gets ten tickets an hour', async () => {
  const { order, askForTicket } = await bookingWithExtra();
  await order([['Ann', 'Lee']]);
  for (let sent = 0; sent < 10; sent++) expect((await askForTicket()).status).toBe(200);
  expect((await askForTicket()).body.messages).toEqual([{ text: messages.tooManyEmails }]);
});
