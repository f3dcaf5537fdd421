import { sumOf } from '@gangway/shared/domain';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  addBooking,
  addUser,
  postFile,
  startTestServer,
  STATEMENT_WRITERS,
  TEST_START_TIME,
} from '../../testing';
import { xlsxOf } from '../../testing/booking-files';
import { allMailTo } from '../../testing/mail-queue';
import { camtEntry, camtOf, mt940Of, ofxOf } from '../../testing/statement-files';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (request, body) => server.call(request, { token: server.adminToken, body });
const send = async (file, query = '') =>
  (await postFile(server, `/v2/office/statements${query}`, file)).body;
const camt = STATEMENT_WRITERS['CAMT.053'];
const referencesIn = ({ data }) => data.credits.map(({ reference }) => reference);
const ledgerOf = async (reference) =>
  (await office(`GET /v2/office/bookings/${reference}/ledger`)).body.data;
const paid = async (reference) => (await ledgerOf(reference)).paid;

/** 2,000.00, with nothing paid. */
async function book(reference, fixture = {}) {
  const lead = await addUser(server);
  return {
    lead,
    ...(await addBooking(server, { lead, ...fixture, booking: { reference, ...fixture.booking } })),
  };
}

async function listed(text, query = '') {
  for (let after = ''; ;) {
    const { credits, next } = (await office(`GET /v2/office/credits?${query}${after}`)).body.data;
    const found = credits.find((credit) => credit.text.includes(text));
    if (found || !next) return found;
    after = `&after=${next}`;
  }
}
const decide = ({ id, version }, decision) =>
  office(`POST /v2/office/credits/${id}/decisions`, { version, ...decision });

test.each(Object.keys(STATEMENT_WRITERS).map((name, at) => [name, `FMT-${at}1`]))(
  '%s: overlapping statements count once, equal transfers twice, and money going out never',
  async (format, reference) => {
    const { lead } = await book(reference);
    const transfer = {
      amount: 250.5,
      text: `Deposit for the sailing ${reference}`,
      sender: 'Jörg Weiß',
    };
    const [monday, tuesday] = [
      [transfer, transfer],
      [
        { ...transfer, amount: -99 },
        { ...transfer, date: '2028-01-10' },
      ],
    ];
    const write = STATEMENT_WRITERS[format];

    const tried = await send(write(monday), '?dryRun=true');
    const untouched = await paid(reference);
    await Promise.all([send(write(monday)), send(write(monday))]);
    const overlapping = await send(write([...monday, ...tuesday]));

    expect(tried.data).toMatchObject({
      credits: Array(2).fill({ date: '2028-01-09', amount: 250.5, currency: 'EUR', reference }),
      warnings: [],
    });
    expect([untouched, await paid(reference)]).toEqual([0, 751.5]);
    expect(overlapping.data.credits.map(({ isNew }) => isNew)).toEqual([false, false, true]);
    expect((await ledgerOf(reference)).lines[0]).toMatchObject({
      paidBy: 'Jörg Weiß',
      paidOn: '2028-01-09',
    });
    expect(await allMailTo(server, lead)).toHaveLength(3);
  },
);

describe('a match is sure', () => {
  beforeAll(async () => {
    for (const reference of ['AZ-100', 'AZ-1001', 'AZ-2002']) await book(reference);
    await book('AZ-3003', { booking: { cancelledAt: new Date(TEST_START_TIME) } });
    await book('AZ-4004', { booking: { currency: 'GBP' } });
    await book('AZ-5005', { paid: 50_000 });
  });

  test.each([
    ['az 1001', 'AZ-1001'],
    ['ref:AZ1001, thanks', 'AZ-1001'],
    ['A Z - 2 0 0 2', 'AZ-2002'],
    ['AZ-1001 and again az-1001', 'AZ-1001'],
    ['AZ-10</Ustrd><Ustrd>01', 'AZ-1001'],
    ['AZ-100</Ustrd><Ustrd>1', 'AZ-1001'],
    ['Holiday</Ustrd><Ustrd>AZ-2002</Ustrd><Ustrd>Thanks', 'AZ-2002'],
    ['AZ-20025', null],
    ['AZ-2002B', null],
    ['AZ-2002-1', null],
    ['TOPAZ 2002', null],
    ['AZ-1001 AZ-2002', null],
    ['AZ-3003', null],
    ['AZ-4004', null],
    ['AZ-5005', null],
    ['RETOURE AZ-1001', null],
    ['RETOURE</Ustrd><Ustrd>AZ-1001', null],
    ['AZ-1001 again, first payment returned', null],
  ])('for "%s": %s', async (text, reference) => {
    expect(referencesIn(await send(camt([{ amount: 100, text }]), '?dryRun=true'))).toEqual([
      reference,
    ]);
  });

  test('only up to what remains, counting the lines before it', async () => {
    const lines = [1500, 500.01, 500].map((amount) => ({ amount, text: 'AZ-2002' }));

    expect(referencesIn(await send(camt(lines), '?dryRun=true'))).toEqual([
      'AZ-2002',
      null,
      'AZ-2002',
    ]);
  });

  test('for money that came after the opening balance', async () => {
    const later = camt([{ amount: 100, text: 'AZ-5005', date: '2028-01-11' }]);

    expect(referencesIn(await send(later, '?dryRun=true'))).toEqual(['AZ-5005']);
  });
});

test('a batch is split, and what is pending, sent back or taken back is no payment', async () => {
  await Promise.all(['BAT-1', 'BAT-2', 'BAT-3'].map((reference) => book(reference)));
  const part = (amount, text) =>
    `<TxDtls><Amt Ccy="EUR">${amount}</Amt><RmtInf><Strd><CdtrRefInf><Ref>${text}</Ref></CdtrRefInf></Strd></RmtInf></TxDtls>`;
  const reversed = (line) => camtEntry(line).replace('<Sts>', '<RvslInd>true</RvslInd><Sts>');

  const { data } = await send(
    camtOf([
      camtEntry({ amount: 30, text: '' }).replace(
        /<TxDtls>.*<\/TxDtls>/,
        part(10, 'BAT-1') + part(20, 'BAT-2'),
      ),
      camtEntry({ amount: 1, text: 'BAT-1' }).replace('BOOK', 'PDNG'),
      reversed({ amount: 2, text: 'Refund BAT-1' }),
      camtEntry({ amount: 3, text: 'BAT-3' }),
      reversed({ amount: -3, text: 'BAT-3' }),
    ]),
  );
  const forced = await decide(await listed('Refund BAT-1', 'done=1'), {
    action: 'assign',
    parts: [{ reference: 'BAT-1' }],
  });

  expect(data.credits.map(({ amount, status }) => `${amount} ${status}`)).toEqual([
    '10 recorded',
    '20 recorded',
    '2 returned',
    '3 waiting',
  ]);
  expect(data.warnings).toEqual([expect.stringContaining('The bank took back €3.00')]);
  expect(forced.status).toBe(409);
  expect(await Promise.all(['BAT-1', 'BAT-2', 'BAT-3'].map(paid))).toEqual([10, 20, 0]);
});

test('a transfer that was entered by hand is offered as that payment, and a second like it is new', async () => {
  await book('HAND-1');
  await office('POST /v2/office/bookings/HAND-1/payments', { amount: 400 });
  await send(camt([{ amount: 400, text: 'HAND-1 first' }]));

  const credit = await listed('HAND-1 first');
  await decide(credit, { action: 'match', lineId: credit.suggestions[0].twin.lineId });
  const matched = await paid('HAND-1');
  await send(camt([{ amount: 400, text: 'HAND-1 second' }]));
  await decide(await listed('HAND-1 first', 'done=1'), { action: 'undo' });

  expect(credit.doubt).toBe(
    'HAND-1 may have this money already: €400.00 entered by hand, 10 Jan 2028.',
  );
  expect([matched, await paid('HAND-1')]).toEqual([400, 800]);
});

test('the same statement in another format is not recorded again', async () => {
  await book('TWICE-1');
  const lines = [{ amount: 300, text: 'TWICE-1' }];
  await send(camt(lines));

  expect(referencesIn(await send(mt940Of(lines)))).toEqual([null]);
  expect((await listed('TWICE-1')).suggestions[0].twin.description).toContain(
    'from another statement',
  );
});

test("a transfer with no reference is suggested by name, counts for its sender's share, and is decided once", async () => {
  await book('NAME-1', { places: [{}, { firstName: 'Jürgen', lastName: 'Möllering' }] });
  await send(camt([{ amount: 1000, text: 'Segeln', sender: 'MOELLERING, JUERGEN' }]));
  const credit = await listed('Segeln');
  const assign = () => decide(credit, { action: 'assign', parts: [{ reference: 'name-1' }] });

  const answers = await Promise.all([assign(), assign()]);

  expect(credit.suggestions[0]).toMatchObject({
    reference: 'NAME-1',
    why: 'Jürgen Möllering is on it; one passenger’s share',
  });
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await office('GET /v2/office/bookings/NAME-1')).body.data.shares).toMatchObject([
    { paid: 0 },
    { paid: 1000 },
  ]);
});

test('a split must add up, and undoing it takes every part back', async () => {
  await Promise.all([book('CUT-1'), book('CUT-2')]);
  await send(camt([{ amount: 900, text: 'CUT-1 CUT-2' }]));
  const split = async (second) =>
    decide(await listed('CUT-1 CUT-2'), {
      action: 'assign',
      parts: [
        { reference: 'CUT-1', amount: 500 },
        { reference: 'CUT-2', amount: second },
      ],
    });

  const over = await split(401);
  await split(400);
  const recorded = [await paid('CUT-1'), await paid('CUT-2')];
  const onePart = await office('POST /v2/office/bookings/CUT-1/reversals', {
    lineId: (await ledgerOf('CUT-1')).lines[0].id,
  });
  await decide(await listed('CUT-1 CUT-2', 'done=1'), { action: 'undo' });

  expect(over.body.errorMessage).toBe('The parts must add up to €900.00. They are €1.00 over.');
  expect(onePart.body.errorMessage).toContain('Undo the whole transfer');
  expect([...recorded, await paid('CUT-1'), await paid('CUT-2')]).toEqual([500, 400, 0, 0]);
  expect((await split(400)).status).toBe(200);
});

test('money in another currency needs its amount, and reversing it puts it back for review', async () => {
  await book('FX-1');
  await send(camtOf([camtEntry({ amount: 480, text: 'FX-1' }, 'CHF')]));

  const asItIs = await decide(await listed('FX-1'), {
    action: 'assign',
    parts: [{ reference: 'FX-1' }],
  });
  await decide(await listed('FX-1'), {
    action: 'assign',
    parts: [{ reference: 'FX-1', amount: '500' }],
  });
  const { lines } = await ledgerOf('FX-1');
  await office('POST /v2/office/bookings/FX-1/reversals', { lineId: lines[0].id });

  expect(asItIs.body.errorMessage).toBe('Please enter what FX-1 gets, in EUR');
  expect(lines).toMatchObject([{ amount: 500, currency: 'EUR' }]);
  expect(await listed('FX-1')).toMatchObject({ status: 'waiting' });
});

test('the columns of a sheet are mapped once', async () => {
  await book('CSV-1');
  const sheet = (day) =>
    Buffer.from(
      [
        'Konto;12345678;Stand 10.01.2028',
        '',
        'Buchungstag;Auftraggeber;Verwendungszweck;Betrag;Soll/Haben;Währung',
        `${day}.01.2028;Müller, Eva, Dr.;CSV-1, Anzahlung;1.000,00;H;EUR`,
        '14.01.2028;Gast;Erstattung CSV-1;50,00;S;EUR',
        'Vorgemerkt;Gast;CSV-1;60,00;H;EUR',
      ].join('\r\n'),
      'latin1',
    );

  const unknown = await send(sheet('08'));
  await send(sheet('08'), `?columns=${JSON.stringify(unknown.sheet.guess)}`);
  const { data } = await send(sheet('09'));

  expect(unknown).toMatchObject({
    errorCode: 'COLUMNS_UNKNOWN',
    sheet: { guess: { date: 0, sender: 1, text: [2], amount: 3, direction: 4, currency: 5 } },
  });
  expect(data.credits).toMatchObject([
    { date: '2028-01-09', amount: 1000, sender: 'Müller, Eva, Dr.', reference: 'CSV-1' },
  ]);
  expect(await paid('CSV-1')).toBe(2000);
});

test('a workbook is read, with money out in a column of its own', async () => {
  const rows = [
    { Date: '2028-01-09', Description: 'Fee', Debit: '<c><v>3</v></c>', Credit: '' },
    { Date: '2028-01-09', Description: 'Workbook', Debit: '', Credit: '<c><v>12.5</v></c>' },
  ];
  const columns = JSON.stringify({ date: 0, text: [1], amount: 3, currency: 'GBP' });

  expect((await send(xlsxOf(rows), `?dryRun=true&columns=${columns}`)).data.credits).toMatchObject([
    { amount: 12.5, currency: 'GBP', text: 'Workbook' },
  ]);
});

describe('a file that cannot be read says why and writes nothing', () => {
  const lines = [
    { amount: 10, text: 'BAD-1' },
    { amount: 77, text: 'BAD-1' },
  ];
  beforeAll(() => book('BAD-1'));

  test.each([
    ['The XML is damaged or cut short', camt(lines).slice(0, -60)],
    ['Entry 2: "7x" is not an amount in EUR', camt(lines).replace('77', '7x')],
    ['its last statement has no closing balance', mt940Of(lines).split(':62F')[0]],
    ['Line 6: "280109CRNTRFNONREF" is not a movement', mt940Of(lines).replace('77,00', '')],
    ['it has no closing </OFX>', ofxOf(lines).slice(0, -40)],
    ['not a CAMT.053 statement', '<html></html>'],
    ['neither CSV nor XLSX', '%PDF-1.7'],
    ['over the limit of 50,000 lines', `a,b,c\n${'1,2,3\n'.repeat(51_000)}`],
  ])('%s', async (cause, file) => {
    expect((await send(file)).errorMessage).toContain(cause);
    expect(await paid('BAD-1')).toBe(0);
  });
});

test('balances that do not add up are a warning', async () => {
  const file = `BANKDEFF\n940\n{1:F01}{4:${mt940Of([{ amount: 5, text: 'x' }]).replace('10005', '10006')}}`;

  expect((await send(file, '?dryRun=true')).data).toMatchObject({
    credits: [{ amount: 5 }],
    warnings: [expect.stringContaining('by €1.00')],
  });
});

test('however a month is cut into overlapping statements, every cent is recorded once', async () => {
  let run = 0;
  const days = fc.array(fc.array(fc.constantFrom(0.01, 19.99, 33.33), { maxLength: 3 }), {
    minLength: 2,
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(
      days,
      fc.nat(4),
      fc.constantFrom(...Object.values(STATEMENT_WRITERS)),
      async (amounts, cut, write) => {
        const { reference } = await book(`PROP-${++run}X`);
        const lines = amounts.map((day, at) =>
          day.map((amount) => ({ amount, text: reference, date: `2028-01-0${at + 1}` })),
        );
        for (const some of [lines.slice(cut), lines.slice(0, cut + 1), lines])
          await send(write(some.flat()));

        expect(Math.round(100 * (await paid(reference)))).toBe(
          sumOf(amounts.flat().map((amount) => Math.round(100 * amount))),
        );
      },
    ),
    { seed: 16, numRuns: 12 },
  );
});

describe('money that may be in the ledger already, or may not be all one guest’s, waits', () => {
  const statusOf = async (file, query = '') =>
    (await send(file, query)).data.credits.map(({ status }) => status);
  const sheet = (...rows) => ['Booked,Value,Text,Sum,State', ...rows].join('\n');
  const columns = (more) =>
    `?columns=${JSON.stringify({ date: 0, text: [2], amount: 3, currency: 'EUR', ...more })}`;

  test('when a file is read again with other columns', async () => {
    await book('REMAP-1');
    const file = sheet('01/02/2027,01/03/2027,REMAP-1,100.00,');
    await send(file, columns({ dateOrder: 'dmy' }));

    expect(await statusOf(file, columns({ dateOrder: 'mdy' }))).toEqual(['waiting']);
    expect(await statusOf(`${file}\n`, columns({ dateOrder: 'mdy', date: 1 }))).toEqual([
      'waiting',
    ]);
  });

  test('when another format brings a transfer that a clerk has ignored', async () => {
    await book('KEPT-1');
    const lines = [{ amount: 800, text: 'KEPT-1' }];
    await send(camt(lines));
    await decide(await listed('KEPT-1', 'done=1'), { action: 'undo' });
    await decide(await listed('KEPT-1'), { action: 'ignore' });

    expect(await statusOf(ofxOf(lines))).toEqual(['waiting']);
  });

  test('when a clerk has entered it in two parts, or it is an opening balance of the day before', async () => {
    await Promise.all([book('PARTS-1'), book('OPEN-1', { paid: 80_000 })]);
    for (const amount of [500, 300])
      await office('POST /v2/office/bookings/PARTS-1/payments', { amount });
    const lines = ['PARTS-1', 'OPEN-1'].map((text) => ({ amount: 800, text, date: '2028-01-11' }));

    expect(await statusOf(camt(lines))).toEqual(['waiting', 'waiting']);
  });

  test('when a batch cannot be split, or a status is not known to mean booked', async () => {
    await book('MIXED-1');
    const batch = camtEntry({ amount: 900, text: 'MIXED-1' }).replace(
      '</TxDtls>',
      '</TxDtls><TxDtls/>',
    );
    const rows = ['Completed', 'En attente', 'Rejected'].map(
      (state, at) => `2028-01-0${at + 1},,MIXED-1,1.00,${state}`,
    );

    expect(await statusOf(camtOf([batch]))).toEqual(['waiting']);
    expect(await statusOf(sheet(...rows), columns({ status: 4 }))).toEqual(['recorded', 'waiting']);
  });
});
