import { messages } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bankAccounts } from '../../records/catalogue/tables';
import { writeMail } from '../mail-delivery/write-mail';
import { paymentAttempts } from '../../records/payments/tables';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function bookingWithAccount(fixture = {}, account = {}) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, ...fixture });
  const [{ id: bankInfoId }] = await server.context.db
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

const NOTHING_TO_TRANSFER = [
  { booking: { cancelledAt: new Date('2028-01-09') } },
  { booking: { isOnHold: true } },
  { paid: 200_000 },
  { paid: 210_000 },
];

test('a stranger gets no account for a cancelled, held or paid booking, and cannot tell which it is', async () => {
  for (const fixture of NOTHING_TO_TRANSFER) {
    const { reference } = await bookingWithAccount(fixture);
    expect((await server.call(`GET /v2/gv/bank-transfer/${reference}`)).body.data).toEqual({
      reference,
      askFirst: 'hello@blue-water.example',
      product: {
        abbr: reference.split('-')[0],
        name: 'Blue Water',
        colour: '#14506b',
        logo: null,
        background: null,
        bankTransferOptions: [],
      },
    });
  }
});

test.each(NOTHING_TO_TRANSFER)('no bank details are mailed for %j', async (fixture) => {
  const { id: bookingId, emailMe } = await bookingWithAccount(fixture);
  const body = { templateSlug: 'payment-information', bookingId };
  expect((await emailMe()).status).toBe(400);
  const fromOffice = await server.call('POST /v1/send-notification', {
    token: server.adminToken,
    body,
  });
  expect(fromOffice.body.errorMessage).toMatch(/cancelled|on hold|fully paid/);
});

test('bank details that were still in the queue when the booking was paid are not sent', async () => {
  const { id: bookingId, lead } = await bookingWithAccount({ paid: 200_000 });
  const letter = { kind: 'bank-details', userId: lead.id, bookingId, account: null };
  expect(await writeMail(server.context, letter)).toBeNull();
});

test('a card that may be paying all that remains stops the invitation to transfer', async () => {
  const { id: bookingId, lead, reference, emailMe } = await bookingWithAccount({ paid: 50_000 });
  const sendCard = (amount) =>
    server.context.db.insert(paymentAttempts).values({
      ...{ bookingId, userId: lead.id, payerName: 'Ann Lee', description: 'Trip payment' },
      ...{
        amount,
        currency: 'EUR',
        shownFee: 0,
        status: 'checking',
        activeAt: server.context.now(),
      },
    });
  const asksFirst = async () =>
    'askFirst' in (await server.call(`GET /v2/gv/bank-transfer/${reference}`)).body.data;

  await sendCard(50_000);
  expect((await emailMe()).body.errorMessage).toBe(messages.earlierPaymentChecking);
  expect(await asksFirst()).toBe(false);
  await sendCard(100_000);
  expect(await asksFirst()).toBe(true);
});

test('the mail gives what is left of the deposit and of the whole, and names a change of currency', async () => {
  const { lead, emailMe } = await bookingWithAccount({ paid: 20_000 }, { currency: 'GBP' });
  await emailMe();
  const { text } = await server.relay.nextTo(lead.email);
  expect(text).toContain('Deposit: €300.00\nEverything: €1,800.00');
  expect(text).toContain('This account is in GBP');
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
