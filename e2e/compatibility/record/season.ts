// A small operator's first day, made through the API alone so that any release can play it.
import type { StripeSimulator } from '@gangway/demo/stripe';
import { until, type TestServer } from '@gangway/server/testing';
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../released';
import { PASSWORD, type Stored } from '../stored';
import { drainMail, signIn } from '../witness';

const [LEAD, CREW, INVITED, HELD, LATE] = ['lead', 'crew', 'invited', 'held', 'late'].map(
  (name) => `${name}@example.com`,
) as [string, string, string, string, string];

export const RECIPIENTS = [
  LEAD,
  CREW,
  INVITED,
  HELD,
  LATE,
  'new@example.com',
  'hello@meltemi-sails.example',
];

export const READS = [
  ...[LEAD, CREW].flatMap((guest) => [
    `${guest} /v2/gv/summary?reference=MS-1`,
    `${guest} /v1/bookings/1/bookingpayments`,
  ]),
  `${LEAD} /v2/gv/booking`,
  `${HELD} /v2/gv/summary?reference=MS-3`,
  ...[
    'bookings',
    'bookings?incomplete=1',
    'bookings?q=duric',
    'bookings/MS-1',
    'bookings/MS-1/ledger',
    'bookings/MS-2',
    'bookings/MS-4',
    'departures',
    'departures/1',
    'brands',
  ].map((path) => `office /v2/office/${path}`),
  'office /v1/notifications/1',
  'office /v2/releases',
];

const BOOKINGS = `reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,deposit_min,paid,on_hold,total_voucher,expire_voucher_date
MS-1,MS,Athens to Naxos,2028-06-17,7,Lena,Marsh,${LEAD},5,EUR,4000,1000,500.50,,100,2029-01-01
MS-2,MS,Corfu Round Trip,2028-08-05,7,Lena,Marsh,${LEAD},1,EUR,950,250,950,,,
MS-3,MS,Athens to Naxos,2028-06-17,7,Hugo,Lindqvist,${HELD},2,EUR,2100,500,0,1,500,2029-01-01
MS-4,MS,Corfu Round Trip,2028-08-05,7,Kiri,Paewai,${LATE},2,EUR,1800,450,0,,,
`;

const COMPLETE = {
  sex: 'female',
  dob: '1991-05-14',
  birth_city: 'Łódź',
  residence_country: 'GB',
  nationality: 'PL',
  passport_no: '012345678',
  phone: '+447700900101',
};

function catalogue(): object {
  const text = readFileSync(join(ROOT, 'docs/examples/catalogue.json'), 'utf8');
  const picture = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
  return JSON.parse(text, (key, value) => (['logo', 'background'].includes(key) ? picture : value));
}

function release(id: string): object {
  const code = `start("${id}")`;
  const manifest = {
    ...{ format: 1, remote: 'summary', id, container: `summary_${id}`, entry: 'entry.js' },
    ...{ exposes: { './Summary': [] }, requires: {}, provides: {}, mounts: [] },
    files: { 'entry.js': `sha384-${createHash('sha384').update(code).digest('base64')}` },
  };
  return { manifest, files: { 'entry.js': btoa(code) } };
}

/** Leaves the mail relay down, with mail waiting for it. */
export async function fillDatabase(
  server: TestServer,
  stripe: StripeSimulator,
): Promise<Stored['held']> {
  const as = (token?: string) => async (request: string, body?: object) => {
    const headers = { 'idempotency-key': randomUUID() };
    const { status, text } = await server.call(request, { token, body, headers });
    if (status >= 300) throw new Error(`${request} answered ${status}: ${text}`);
    return JSON.parse(text).data;
  };
  const [anyone, office] = [as(), as(server.adminToken)];
  const mailedLink = async (email: string) =>
    /https:\S+resetCode=[\w-]+\S*/.exec((await server.relay.nextTo(email)).text ?? '')![0];
  async function arrive(email: string) {
    const link = new URL(await mailedLink(email)).searchParams;
    const [userId, resetCode] = [Number(link.get('userId')), link.get('resetCode')];
    await anyone('POST /reset-password', { userId, resetCode, newPassword: PASSWORD });
    return as((await signIn(server, email)).token);
  }

  await office('POST /v2/office/imports/catalogue', catalogue());
  await fetch(`${server.url}/v2/office/imports/bookings`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${server.adminToken}`,
      'content-type': 'application/octet-stream',
    },
    body: BOOKINGS,
  });
  const lead = await arrive(LEAD);
  await arrive(HELD);
  const { guestBooking, services } = await lead('GET /v2/gv/summary?reference=MS-1');
  const { booking, survey, bankTransferOptions } = guestBooking;
  const bookingId = booking.id;
  const [own, crews, invited, child] = booking.booking_passengers.map(
    ({ id }: { id: number }) => id,
  );

  const place = (id: number) => `PUT /v1/bookings/${bookingId}/bookingpassengers/${id}`;
  const invite = (passengerId: number, email: string, fname: string, lname: string) =>
    lead('POST /v1/send-notification', {
      templateSlug: 'passenger-booking-link-pop',
      bookingId,
      passengerId,
      email,
      fname,
      lname,
    });
  await lead(place(own), {
    ...COMPLETE,
    kin_name: "Peter O'Dea",
    diets: ['Vegetarian'],
    allergies: 'Nuts',
  });
  await lead(place(child), {
    ...COMPLETE,
    first_name: 'Mia',
    last_name: 'Marsh',
    email: 'mia@example.com',
    dob: '2019-02-28',
    passport_no: 'CH1',
  });
  await invite(crews, CREW, 'Łucja', 'Đurić');
  const crew = await arrive(CREW);
  await crew('GET /v2/gv/summary?reference=MS-1');
  await crew(place(crews), { passport_no: 'CR7720002', nationality: 'HR' });
  await invite(invited, INVITED, 'Ζωή', 'Παππά');
  const invitationLink = await mailedLink(INVITED);
  const other = (await lead('GET /v2/gv/booking/MS-2')).guestBooking.booking;
  await lead(
    `PUT /v1/bookings/${other.id}/bookingpassengers/${other.booking_passengers[0].id}`,
    COMPLETE,
  );

  await lead('POST /v1/guest/booking-answers', { bookingId, question_answers: { pace: 'easy' } });
  const answers = survey.questions.map(
    ({ id, options: [option] }: { id: number; options: { id: number }[] }) => ({
      questionId: id,
      optionId: option?.id,
      multipleOptionAnswer: [{ id: option?.id }],
    }),
  );
  await lead('POST /v2/gv/survey', { bookingId, surveyId: survey.id, answers });
  await office('POST /v1/notifications', {
    templateSlug: 'passenger-booking-link-pop',
    subject: 'Come aboard',
    html: '<p>Join {{leadName}}.</p>',
  });
  for (const id of ['one', 'two']) await office('POST /v2/releases/summary', release(id));
  await office('POST /v2/releases/summary/rollback', {});
  await office('POST /v2/office/bookings/MS-4/cancel', {});
  await office('POST /v2/office/bookings/MS-1/vouchers', {});
  await drainMail(server, RECIPIENTS);

  // The first mail to fail tells the server of the outage. It leaves the rest untried.
  server.relay.isDown = true;
  await anyone('POST /v2/forgotten-password', { email: HELD });
  await until(() => server.logs.some((line) => line.includes('mail is waiting')));

  const pay = (
    guest: typeof lead,
    { transaction }: { transaction: string },
    paymentMethodId = 'pm_card_de',
  ) => guest('POST /v2/gv/payment-intent-save', { transaction, bookingId, paymentMethodId });
  await pay(lead, await lead('POST /v2/payment-stripe', { bookingId, amount: 300 }));
  const history: { id: number; amount: number }[] = await lead(
    `GET /v1/bookings/${bookingId}/bookingpayments`,
  );
  await office('POST /v2/office/bookings/MS-1/refunds', {
    payment_id: history.find(({ amount }) => amount === 300)?.id,
    amount: 50,
  });
  await office('POST /v2/office/bookings/MS-1/payments', { amount: 125.25, payer_id: crews });
  const people = [
    { firstName: 'Lena', lastName: 'Marsh' },
    { firstName: 'Mia', lastName: 'Marsh' },
  ];
  const [extra] = services;
  await pay(
    lead,
    await lead('POST /v2/gv/add-extra-service', {
      bookingId,
      serviceDateId: extra.service_date_id,
      totalAmount: 105,
      people,
    }),
  );
  await lead('POST /v1/send-notification', {
    templateSlug: 'extra-services-confirmation',
    bookingId,
    serviceId: extra.id,
  });
  await lead('POST /v2/gv/bank-notification', { bookingId, bankInfoId: bankTransferOptions[0].id });
  await lead('POST /v2/gv/contact', { bookingId, message: 'May we bring a guitar?' });
  await lead('POST /v2/user/change-email', {
    oldEmail: LEAD,
    newEmail: 'new@example.com',
    confirmNewEmail: 'new@example.com',
  });
  await invite(booking.booking_passengers[4].id, LATE, 'Kiri', 'Paewai');
  await office('POST /v2/office/bookings/MS-3/resend-link', {});

  const { transaction } = await crew('POST /v2/payment-stripe', { bookingId, amount: 200 });
  await pay(crew, { transaction }, 'pm_card_authenticationRequired');
  return {
    apiToken: (await office('POST /v2/office/tokens', { name: 'Reports' })).token,
    refreshToken: (await signIn(server, LEAD)).refreshToken,
    invitationLink,
    cardPayment: { transaction, bookingId, paymentIntentId: stripe.intents().at(-1)!.id },
  };
}
