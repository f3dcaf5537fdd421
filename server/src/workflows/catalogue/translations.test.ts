import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { COMPLETE_DETAILS, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { readPdf } from '../../testing/read-pdf';
import { startTestServer } from '../../testing/test-server';
import { recordBoughtExtra } from '../extras/record-bought-extra';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (line, body?) => server.call(line, { token: server.adminToken, body });
const WAIVER = { code: 'waiver', title: 'Waiver', version: '1', text: 'I can swim.' };
const WINE = { code: 'wine', name: 'Wine', description: '', day: 2, price: 45, capacity: 9 };
const ACCOUNT = { code: 'EU', currency: 'EUR', bank_name: 'Bank', countries: [], items: [] };

/** A booking made in German, whose brand has these translations. */
async function book(de) {
  const lead = await addUser(server);
  const booking = await addBooking(server, {
    lead,
    route: { name: 'The islands' },
    booking: { language: 'de' },
    places: [COMPLETE_DETAILS],
  });
  const token = await tokenOf(server, lead);
  const headersIn = (language) => ({
    authorization: `Bearer ${token}`,
    'accept-language': language,
  });
  const call = (line, language = 'de', body?) =>
    server.call(line.replace('~', `/v2/gv/booking/${booking.reference}`), {
      headers: headersIn(language),
      body,
    });
  const summary = async (language) =>
    (await call(`GET /v2/gv/summary?reference=${booking.reference}`, language)).body.data;
  const pdfAt = async (path) => {
    const response = await fetch(server.url + path, { headers: headersIn('de') });
    return (await readPdf(await response.arrayBuffer()))[0].text;
  };

  const { abbr } = (await summary('en')).guestBooking.booking.boat_schedule.product;
  const brand = {
    ...{ abbr, name: 'Blue Water', email: 'hello@example.com', time_zone: 'Europe/London' },
    guest_notes: [{ text: 'constructor', shown: true }],
    questions: [{ id: 'pace', text: 'Pace?', options: [{ code: 'slow', text: 'Slow' }] }],
    terms: [WAIVER],
    bank_accounts: [
      {
        ...ACCOUNT,
        name: 'Euros',
        account_name: 'Wine',
        note_html: '<a href="https://a.example">Fees</a>',
      },
    ],
    routes: [{ name: 'The islands', country: 'Croatia', extras: [{ ...WINE, currency: 'EUR' }] }],
  };
  const importWith = (changes, query = '') =>
    office(`POST /v2/office/imports/catalogue${query}`, { brands: [{ ...brand, ...changes }] });
  expect((await importWith({ translations: { de } })).status).toBe(200);

  const translate = (text, before, translation, kind = 'plain') =>
    office('POST /v2/office/catalogue/translations', {
      ...{ abbr, language: 'de', kind, text, before, translation },
    });
  const exported = async () =>
    (await office('GET /v2/office/catalogue')).body.brands.find((each) => each.abbr === abbr);
  return { ...booking, lead, call, summary, pdfAt, importWith, translate, exported };
}

test('a German reader gets what is translated and the default for the rest, and an English one no change', async () => {
  const { summary } = await book({
    'The islands': 'Die Inseln',
    Wine: 'Wein',
    Slow: 'Gemütlich',
    '<a href="https://a.example">Fees</a>': '<b onclick="steal()">Gebühren</b><script>1</script>',
  });

  const { guestBooking, services } = await summary('de');

  expect(services[0].name).toBe('Wein');
  expect(guestBooking.booking.boat_schedule).toMatchObject({
    product_route: { full_name: 'Die Inseln', country: { name: 'Kroatien' } },
    product: {
      guestNotes: [{ description: 'constructor' }],
      questions: [{ question: 'Pace?', question_options: [{ code: 'slow', option: 'Gemütlich' }] }],
    },
  });
  expect(guestBooking.bankTransferOptions).toMatchObject([
    { html_template: '<b>Gebühren</b>', account: { accountName: 'Wine' } },
  ]);
  expect(JSON.stringify(await summary('en'))).not.toMatch(
    /Inseln|Kroatien|Wein|Gemütlich|Gebühren/,
  );
});

test('a bought extra has its German name on the ticket, in the calendar and among the payments', async () => {
  const { id, reference, call, summary, pdfAt } = await book({ Wine: 'Weinprobe' });
  const people = [{ firstName: 'Ann', lastName: 'Lee' }];
  await recordBoughtExtra(
    server.context.db,
    { reference, code: 'wine', people },
    server.context.now(),
  );
  const [extra] = (await summary('de')).services;

  expect(await pdfAt(`/v1/pdf-ticket/${reference}/${extra.id}`)).toContain('Weinprobe');
  expect((await call('GET ~/calendar.ics')).text).toContain('SUMMARY:Weinprobe');
  expect((await call(`GET /v1/bookings/${id}/bookingpayments`)).text).toContain(
    'Weinprobe (1 Gast)',
  );
});

test('of two people who change one translation the second is refused, and a repeat is not', async () => {
  const { translate, exported } = await book({ Wine: 'Wein' });

  const answers = [
    await translate('Wine', 'Wein', 'Weinprobe'),
    await translate('Wine', 'Wein', 'Weinprobe'),
    await translate('Wine', 'Wein', 'Verkostung'),
    await translate('Slow', '', 'Gemütlich'),
    await translate('Beer', '', 'Bier'),
  ];

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 409, 200, 404]);
  expect((await exported()).translations).toEqual({ de: { Wine: 'Weinprobe', Slow: 'Gemütlich' } });
});

test("a file undoes only the translations that it names, and says which of the office's", async () => {
  const { translate, exported, importWith } = await book({ Wine: 'Wein' });
  await translate('Slow', '', 'Gemütlich');
  const before = await exported();

  expect((await importWith({})).body.data.undoneEdits).toBeUndefined();
  expect((await importWith(before)).body.data.undoneEdits).toBeUndefined();
  expect(await exported()).toEqual(before);

  const { body } = await importWith({ translations: { de: { Slow: '' } } });

  expect(body.data.undoneEdits).toEqual([expect.stringContaining('translations / de / Slow')]);
  expect((await exported()).translations).toEqual({ de: { Wine: 'Wein' } });
});

test('the record keeps the translation that was read, though it was corrected before the signing', async () => {
  const { call, translate, importWith, pdfAt, reference } = await book({
    Waiver: 'Erklärung',
    'I can swim.': 'Ich kann tauchen.',
  });
  const view = async (language) => (await call('GET ~/terms', language)).body.data;
  const { terms, places } = await view('de');
  const signature = { ...places[0], termsId: terms[0].id, name: 'Ann Lee' };
  await translate('I can swim.', 'Ich kann tauchen.', 'Ich kann schwimmen.', 'terms');

  const after = (await call('POST ~/acceptances', 'de', signature)).body.data;

  const [accepted] = after.places[0].accepted;
  expect(after.terms).toMatchObject([{ id: accepted.termsId, text: 'Ich kann schwimmen.' }]);
  expect(await pdfAt(`/v2/gv/booking/${reference}/acceptances/${accepted.id}`)).toMatch(
    /Erklärung[^]*Ich kann tauchen/,
  );
  expect(await view('en')).toMatchObject({
    terms: [{ text: 'I can swim.' }],
    places: [{ owed: [] }],
  });

  await importWith({ terms: [{ ...WAIVER, version: '2', text: 'I can row.' }] });

  expect((await view('de')).terms).toMatchObject([{ title: 'Erklärung', text: 'I can row.' }]);
  expect((await call('POST ~/acceptances', 'de', signature)).body.errorCode).toBe('TERMS_CHANGED');
});

test("a notice is mailed and pinned in each reader's language", async () => {
  const { lead, departureId, summary } = await book({ 'The islands': 'Die Inseln' });
  const english = { subject: 'New pier', text: 'We leave from pier 4.' };
  const german = { subject: 'Neuer Steg', text: 'Wir legen von Steg 4 ab.' };
  const send = (words) =>
    office('POST /v2/office/notices', { departures: [departureId], ...words });
  const pinned = async (language) =>
    (await summary(language)).guestBooking.booking.boat_schedule.notices;

  expect((await send({ ...english, translations: { de: { ...german, text: '' } } })).status).toBe(
    400,
  );
  await send({ ...english, translations: { de: german } });
  const [mail] = await allMailTo(server, lead);
  await send(english);

  expect(mail.subject).toBe('Neuer Steg');
  expect(mail.text).toMatch(/Steg 4 ab[^]*Die Inseln/);
  expect(await pinned('de')).toMatchObject([english, german]);
  expect(await pinned('en')).toMatchObject([english, english]);
});
