import { inLanguage, retell } from '@gangway/shared/domain';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addLines } from '../../records/ledger/add-lines';
import { addAttempt } from '../../records/payments/attempts';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { readPdf } from '../../testing/read-pdf';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const headers = { 'accept-language': 'de-CH, en;q=0.8' };

async function book(fixture = {}) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, paid: 50_000, ...fixture });
  const token = await tokenOf(server, lead);
  const call = (request, body?) => server.call(request, { token, headers, body });
  return { ...booking, lead, token, call };
}

test('a refusal comes in the language that was asked for, with the same code', async () => {
  const { id, token, call } = await book();
  const body = { bookingId: id, amount: 9000 };
  expect((await call('POST /v2/gv/pay-link', body)).body).toMatchObject({
    errorCode: 'INVALID_REQUEST',
    errorMessage: 'Der Betrag ist höher als die noch offenen 1.500,00\u00a0€',
    messages: [{ field: 'amount', text: expect.stringContaining('Der Betrag') }],
  });
  expect((await server.call('POST /v2/gv/pay-link', { token, body })).body).toMatchObject({
    errorCode: 'INVALID_REQUEST',
    errorMessage: 'The amount is more than the €1,500.00 that remains to be paid',
  });
});

test("a form's faults are in German, even those that no page would send", async () => {
  const body = { email: 'nobody', password: 7 };
  expect((await server.call('POST /v2/gv/login', { headers, body })).body.messages).toEqual([
    { field: 'email', text: 'Diese E-Mail-Adresse ist ungültig' },
    { field: 'password', text: expect.stringContaining('Einige Angaben fehlen') },
  ]);
});

test('the office is refused in English, whatever its browser asks for', async () => {
  const token = server.adminToken;
  const { body } = await server.call('GET /v2/office/bookings/NONE/ledger', { token, headers });
  expect(body.errorMessage).toBe('There is no booking with that reference.');
});

test("stored lines are listed in German, and a clerk's own words as they were typed", async () => {
  const { id: bookingId, call } = await book();
  const lines = [
    ['payment', 'trip', 'Card', 'Payment for Ann'],
    ['payment', 'extra', 'Paid to the office', 'Wine tasting (1 guest)'],
    ['reversal', 'trip', 'Bank transfer', 'Reversed: Refund: Payment received in CHF'],
    ['payment', 'trip', 'Cash', 'Refund: Payment for the broken oar'],
    ['refund', 'trip', 'Cash', 'Refund: Payment for the broken oar'],
  ];
  await addLines(
    server.context.db,
    lines.map(([kind, towards, method, description]) => ({
      ...{ bookingId, kind, towards, method, description },
      ...{ amount: 100, currency: 'EUR', paidOn: '2028-01-10', createdAt: server.context.now() },
    })),
  );
  const { data } = (await call(`GET /v1/bookings/${bookingId}/bookingpayments`)).body;
  expect(data.map(({ method, description }) => [method, description])).toEqual([
    ['Anfangssaldo', 'Bereits zuvor bezahlt'],
    ['Karte', 'Zahlung für Ann'],
    ['An unser Büro gezahlt', 'Wine tasting (1 Gast)'],
    ['Überweisung', 'Storniert: Erstattung: Zahlungseingang in CHF'],
    ['Bar', 'Refund: Payment for the broken oar'],
    ['Bar', 'Erstattung: Payment for the broken oar'],
  ]);
});

test.each([
  ['Your card was declined.', 'Ihre Karte wurde abgelehnt.'],
  [
    'This booking is fully paid. Nothing was charged.',
    'Diese Buchung ist vollständig bezahlt. Es wurde nichts abgebucht.',
  ],
  [
    'The smallest card payment is €0.50. Nothing was charged.',
    'Mit Karte können Sie ab 0,50\u00a0€ zahlen. Es wurde nichts abgebucht.',
  ],
])('the summary tells of the stored failure "%s" in German', async (failure, german) => {
  const { id: bookingId, lead, call } = await book();
  await addAttempt(server.context.db, {
    ...{ bookingId, userId: lead.id, payerName: 'Ann', amount: 100, currency: 'EUR', shownFee: 0 },
    ...{ description: 'Deposit', status: 'cancelled', failure, hasUnseenFailure: true },
    activeAt: server.context.now(),
  });
  const { text } = await call('GET /v2/gv/summary');
  expect(text).toContain(`"failure":"${german}"`);
  expect(text).toContain('"description":"Anzahlung"');
});

test("a refusal's list of names is joined in German", () => {
  expect(inLanguage('de', () => retell('Ann, Bo and Cy already have seats on this extra.'))).toBe(
    'Ann, Bo und Cy haben bei diesem Extra bereits Plätze.',
  );
});

test('a receipt and a calendar are in German, and the next receipt is in English again', async () => {
  const { reference, token, call } = await book({
    places: [{ firstName: 'Jörg', lastName: 'Weiß' }],
  });
  async function receipt(asked) {
    const response = await fetch(`${server.url}/v1/pdf-receipt/${reference}`, {
      headers: { ...asked, authorization: `Bearer ${token}` },
    });
    return (await readPdf(await response.arrayBuffer()))[0].text;
  }
  const [german, english] = await Promise.all([receipt(headers), receipt({})]);
  expect(german).toContain('Hauptbucher Jörg Weiß');
  expect(german).toContain('10. Jan. 2028 Bereits zuvor bezahlt Anfangssaldo 500,00 €');
  expect(german).toContain('Der Restbetrag von 1.500,00 € ist fällig am 6. Mai 2028');
  expect(german).toContain('Seite 1 von 1');
  expect(english).toContain('Outstanding balance of €1,500.00 is due on 6 May 2028');

  const { text } = await call(`GET /v2/gv/booking/${reference}/calendar.ics`);
  expect(text).toContain('SUMMARY:Split to Hvar mit Blue Water');
});
