import { messages } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bankAccounts } from '../catalogue/tables';
import { addBooking, addUser, tokenOf, viewAsToken } from '../testing/fixtures';
import { startTestServer, type TestServer } from '../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function bookingWithAccount(fixture = {}, account = {}) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, ...fixture });
  const [{ id: bankInfoId }] = await server.portal.db
    .insert(bankAccounts)
    .values({
      brandId: booking.brandId,
      code: 'EU',
      position: 0,
      name: 'Euro account',
      currency: 'EUR',
      bankName: 'Harbour Bank',
      countries: ['DE'],
      accountName: '<b>Blue</b> & Co',
      accountItems: [{ name: 'IBAN', value: 'DE00 0001' }],
      ...account,
    })
    .returning();
  const token = await tokenOf(server, lead);
  const emailMe = (body = {}, caller = token) =>
    server.call('POST /v2/gv/bank-notification', {
      token: caller,
      body: { bankInfoId, bookingId: booking.id, ...body },
    });
  return { ...booking, lead, bankInfoId, emailMe };
}

test('a stranger with the reference gets the brand and its accounts, and nothing else', async () => {
  const { reference, bankInfoId } = await bookingWithAccount({ paid: 50_000 });
  const { body } = await server.call(`GET /v2/gv/bank-transfer/${reference.toLowerCase()}`);

  expect(body.data).toEqual({
    reference,
    product: {
      abbr: reference.split('-')[0],
      name: 'Blue Water',
      colour: '#14506b',
      logo: null,
      background: null,
      bankTransferOptions: [
        {
          id: bankInfoId,
          code: 'EU',
          name: 'Euro account',
          currency_code: 'EUR',
          bank_name: 'Harbour Bank',
          html_template: null,
          countries: ['DE'],
          account: {
            accountName: '<b>Blue</b> & Co',
            items: [{ itemName: 'IBAN', value: 'DE00 0001' }],
          },
          paymentLink: null,
          qrcode: null,
        },
      ],
    },
  });
  expect((await server.call(`GET /payment-qr-codes/${bankInfoId}`)).status).toBe(404);
});

test.each(['NO-SUCH', '%25', '%00'])('the reference %s is not found', async (reference) => {
  expect((await server.call(`GET /v2/gv/bank-transfer/${reference}`)).status).toBe(404);
});

test('a guest is mailed the account that they chose, with its note and their reference', async () => {
  const crew = await addUser(server);
  const noteHtml = '<p>Fees &amp; rates: <a href="https://bank.example/fees">see here</a></p>';
  const { reference, emailMe } = await bookingWithAccount(
    { places: [{}, { userId: crew.id }] },
    { noteHtml },
  );
  expect((await emailMe({}, await tokenOf(server, crew))).body).toMatchObject({ result: 1 });

  const { text, html } = await server.relay.nextTo(crew.email);
  expect(text).toContain(`Booking reference: ${reference}\nAccount name: <b>Blue</b> & Co`);
  expect(text).toContain('IBAN: DE00 0001');
  expect(text).toContain('Fees & rates: see here [https://bank.example/fees]');
  expect(text).toContain(`${server.url}/bank-transfer/${reference}`);
  expect(html).toContain('&lt;b&gt;Blue&lt;/b&gt; &amp; Co');
});

test("a provider's mail leads to its payment page", async () => {
  const paymentUrl = 'https://pay.example/blue?to=1';
  const { lead, emailMe } = await bookingWithAccount({}, { name: 'Swiftly', paymentUrl });
  await emailMe();
  expect((await server.relay.nextTo(lead.email)).text).toContain(
    `Pay with Swiftly:\n${paymentUrl}`,
  );
});

test("no mail goes out for another's booking or account, on hold, or from an admin's view", async () => {
  const mine = await bookingWithAccount();
  const held = await bookingWithAccount({ booking: { isOnHold: true } });

  expect((await mine.emailMe({ bankInfoId: held.bankInfoId })).status).toBe(404);
  expect((await held.emailMe({ bookingId: mine.id, bankInfoId: mine.bankInfoId })).status).toBe(
    404,
  );
  expect((await held.emailMe()).body.errorMessage).toBe(messages.noTransferOnHold);
  expect((await mine.emailMe({}, await viewAsToken(server, mine.reference))).status).toBe(403);
});

test('a guest who asks more than ten times in an hour is told to wait', async () => {
  const { lead, emailMe } = await bookingWithAccount();
  const answers = await Promise.all(Array.from({ length: 12 }, () => emailMe()));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(10);
  expect((await emailMe()).body.errorMessage).toBe(messages.tooManyEmails);

  server.passSeconds(3600);
  expect((await emailMe({}, await tokenOf(server, lead))).status).toBe(200);
});

test('one address cannot look up references without end', async () => {
  const lookUp = () => server.call('GET /v2/gv/bank-transfer/NO-SUCH');
  const answers = await Promise.all(Array.from({ length: 121 }, lookUp));
  expect(answers.map(({ body }) => body.errorMessage)).toContain(messages.tooManyRequests(120));
});
