import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { activity } from '../../records/activity/tables';
import { addOrder } from '../../records/extras/orders';
import { addBooking, addExtra, addUser } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { importCatalogue } from './import-catalogue';
import { bankAccounts, brands, extras, routes, surveys } from '../../records/catalogue/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><title>Łódź</title></svg>';
const extra = (code, price = 19.99) => ({
  code,
  name: code,
  description: '',
  day: 2,
  price,
  currency: 'EUR',
  capacity: 8,
});
const route = (name, listed = []) => ({ name, country: 'Italy', extras: listed });
const account = (code) => ({
  code,
  name: code,
  currency: 'eur',
  bank_name: 'Banca Mare',
  countries: ['it', 'OTHERS'],
  account_name: 'Vela',
  items: [{ name: 'IBAN', value: 'IT00' }],
});
const brand = (abbr, more = {}) => ({
  abbr,
  name: 'Vela',
  email: 'ciao@vela.example',
  time_zone: 'Europe/Rome',
  routes: [route('Elba')],
  ...more,
});
const load = (listed, options = {}) =>
  importCatalogue(server.context, { brands: listed }, { actor: 'Tess', ...options });
const rowsOf = (table, column, value) =>
  server.context.db.select().from(table).where(eq(column, value)).orderBy(table.id);
const stored = async (abbr) => (await rowsOf(brands, brands.abbr, abbr))[0];
const faultsOf = (listed) =>
  load(listed).catch((refusal) => refusal.details.map(({ text }) => text));

test('a brand needs only its name, address, time zone and routes', async () => {
  expect(await load([brand('va')])).toMatchObject({ brands: 1, newBrands: 1, newRoutes: 1 });
  expect(await stored('VA')).toMatchObject({
    fleetLabel: 'Yacht',
    colour: '#14506b',
    payPeriodWeeks: 6,
    extrasCloseDays: 10,
    cardFee: { basisPoints: 0, exemptCountries: [] },
  });
});

test('a brand sends scheduled mail unless it switches that off', async () => {
  await load([brand('M1'), brand('M2', { scheduled_mail: false })]);
  expect((await stored('M1')).sendsScheduledMail).toBe(true);
  expect((await stored('M2')).sendsScheduledMail).toBe(false);
});

test('a card fee spares European cards unless it applies to all', async () => {
  await load([
    brand('F1', { card_fee: { percent: 1.15, applies_to: 'outside-exempt' } }),
    brand('F2', { card_fee: { percent: 2, applies_to: 'all' } }),
  ]);
  expect((await stored('F1')).cardFee).toEqual({
    basisPoints: 115,
    exemptCountries: expect.arrayContaining(['GB', 'NO']),
  });
  expect((await stored('F2')).cardFee).toEqual({ basisPoints: 200, exemptCountries: [] });
});

test('a logo is served as it was given, and operator HTML loses its scripts', async () => {
  const logo = `data:image/svg+xml,${encodeURIComponent(SVG)}`;
  const html = '<p onclick="x()">Hi<script>x()</script> <a href="javascript:x()">there</a></p>';
  await load([brand('LG', { logo, questions_intro: html })]);
  const { logoImage, questionsIntroHtml } = await stored('LG');
  const image = await server.call(`GET /brand-images/${logoImage}`);

  expect([image.text, image.headers.get('content-type')]).toEqual([SVG, 'image/svg+xml']);
  expect(questionsIntroHtml).toBe(
    '<p>Hi <a target="_blank" rel="noopener noreferrer">there</a></p>',
  );
});

test('importing again updates in place and withdraws what a listed route has lost', async () => {
  const first = [route('Elba', [extra('dive'), extra('wine')]), route('Capri', [extra('grotto')])];
  await load([brand('UP', { routes: first, bank_accounts: [account('EU'), account('UK')] })]);
  const { id } = await stored('UP');
  const [elba, capri] = await rowsOf(routes, routes.brandId, id);
  const [dive, wine] = await rowsOf(extras, extras.routeId, elba.id);
  const [euro] = await rowsOf(bankAccounts, bankAccounts.brandId, id);

  const second = { routes: [route('ELBA', [extra('dive', 25)])], bank_accounts: [account('EU')] };
  const report = await load([brand('up', { name: 'Vela Blu', ...second })]);

  expect(report).toMatchObject({ newBrands: 0, newRoutes: 0, withdrawnExtras: 1 });
  expect(await stored('UP')).toMatchObject({ id, name: 'Vela Blu' });
  expect(await rowsOf(routes, routes.brandId, id)).toEqual([{ ...elba, name: 'ELBA' }, capri]);
  expect(await rowsOf(extras, extras.routeId, elba.id)).toEqual([
    { ...dive, price: 2500 },
    { ...wine, price: 1999, isOffered: false },
  ]);
  expect(await rowsOf(extras, extras.routeId, capri.id)).toMatchObject([{ isOffered: true }]);
  expect(await rowsOf(bankAccounts, bankAccounts.brandId, id)).toEqual([euro]);
});

test('a survey gets a new version only when it has changed', async () => {
  const question = (text) => ({ text, options: [{ text: 'Yes' }, { text: 'No' }] });
  const loadSurvey = (...texts) =>
    load([brand('SV', { survey: { description: 'Hi', questions: texts.map(question) } })]);
  await loadSurvey('Sailed?');
  await loadSurvey('Sailed?');
  await loadSurvey('Sailed?', 'Swum?');

  const versions = await rowsOf(surveys, surveys.brandId, (await stored('SV')).id);
  expect(versions.map(({ isCurrent }) => isCurrent)).toEqual([false, true]);
  const options = versions[1].questions.flatMap((asked) => asked.options);
  expect(options.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
});

test.each([0, 0.49])('an extra at %d, which no card can pay, is refused by name', async (price) => {
  const routes = [route('Elba', [extra('wine', 0.5), { ...extra('dive', price), name: 'Dive' }])];
  expect(await faultsOf([brand('B3', { routes })])).toEqual([
    'brands[0].routes[0].extras[1].price: Nobody could buy "Dive": extras are paid by card, and the smallest card payment is €0.50.',
  ]);
});

test('every fault is named with its path, and nothing is written', async () => {
  const bad = brand('B2', {
    color: 'red',
    email: undefined,
    time_zone: 'Rome',
    terms_link: 'javascript:alert(1)',
    routes: [route('Elba', [extra('dive', 1.005)])],
  });
  expect(await faultsOf([brand('B1'), bad])).toEqual([
    'brands[1].email: Is missing.',
    'brands[1].terms_link: Must be an http, https or mailto link.',
    'brands[1].time_zone: Must be a time zone, such as Europe/Zagreb.',
    'brands[1].routes[0].extras[0].price: Has more decimals than its currency.',
    'brands[1].color: Unknown key.',
  ]);
  expect(await faultsOf([brand('B1'), brand('b1')])).toEqual([
    'brands[1].abbr: "B1" is listed twice.',
  ]);
  expect(await stored('B1')).toBeUndefined();
});

test('a pale colour and a logo that is no image are refused', async () => {
  expect(await faultsOf([brand('PC', { colour: '#777777', logo: 'data:image/png,no' })])).toEqual([
    expect.stringMatching(/colour: White text on #777777 has a contrast of 4\.47:1/),
    'brands[0].logo: Must be an SVG, PNG, JPEG or WebP image.',
  ]);
});

test('a dry run reports and writes nothing', async () => {
  expect(await load([brand('DR')], { dryRun: true })).toMatchObject({ newBrands: 1 });
  expect(await stored('DR')).toBeUndefined();
});

const changeBrand = (abbr, body) =>
  server.call(`PUT /v2/office/brands/${abbr}`, { token: server.adminToken, body });

test('what the office sets for a brand is logged, and stands until a catalogue says otherwise', async () => {
  await load([brand('S1')]);
  expect((await stored('S1')).eraseAfterDays).toBeNull();

  const settings = { sendsScheduledMail: false, eraseAfterDays: 30 };
  await changeBrand('s1', settings);
  await changeBrand('S1', {});
  await load([brand('S1')]);
  const listed = await server.call('GET /v2/office/brands', { token: server.adminToken });
  expect(listed.body.data).toContainEqual({
    id: expect.any(Number),
    abbr: 'S1',
    name: 'Vela',
    ...settings,
  });
  expect(await rowsOf(activity, activity.action, 'change-brand')).toMatchObject([
    {
      detail: 'Vela. Scheduled mail: off. Passports and next of kin erased: 30 days after the trip',
    },
  ]);

  await load([brand('S1', { erase_after_days: 0, scheduled_mail: true })]);
  expect(await stored('S1')).toMatchObject({ sendsScheduledMail: true, eraseAfterDays: 0 });
  await load([brand('S1', { erase_after_days: null })]);
  expect((await stored('S1')).eraseAfterDays).toBeNull();
});

test.each([-1, 1.5, 3651, '', '30'])('%j is no number of days to erase after', async (days) => {
  const cause = expect.stringContaining('whole number of days, from 0 to 3650');
  expect(await changeBrand('S1', { eraseAfterDays: days })).toMatchObject({
    status: 400,
    text: cause,
  });
  expect(await faultsOf([brand('S2', { erase_after_days: days })])).toEqual([cause]);
});

test("an extra's capacity cannot fall below its seats on an outing still to come", async () => {
  const lead = await addUser(server);
  const trip = await addBooking(server, { lead, brand: { abbr: 'CAP' }, route: { name: 'Elba' } });
  const extraDateId = await addExtra(server, trip, { code: 'wine', capacity: 8 });
  const seat = { firstName: 'Ann', lastName: 'Lee' };
  const order = { extraDateId, bookingId: trip.id, buyerId: lead.id, heldUntil: new Date(0) };
  await addOrder(server.context.db, { ...order, status: 'paid' }, [seat, seat, seat]);
  await addOrder(server.context.db, { ...order, status: 'held' }, [seat]);
  const withCapacity = (capacity) => [
    brand('CAP', { routes: [route('Elba', [extra('bikes'), { ...extra('wine'), capacity }])] }),
  ];

  expect(await faultsOf(withCapacity(2))).toEqual([
    'brands[0].routes[0].extras[1].capacity: Must be at least 3: that many seats of "wine" are taken on the departure of 17 June 2028.',
  ]);
  expect(await rowsOf(extras, extras.routeId, trip.routeId)).toMatchObject([{ capacity: 8 }]);
  expect(await load(withCapacity(3))).toMatchObject({ extras: 2 });
  server.setTime('2028-06-19T00:00:00+02:00');
  expect(await load(withCapacity(1))).toMatchObject({ extras: 2 });
});
