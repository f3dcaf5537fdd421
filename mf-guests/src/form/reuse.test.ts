import { eventually, field, fill, openPage, press, screen, server } from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const as = 'lead@example.com';
const placeOf = async (reference, at) =>
  (await server.booking(as, reference)).booking_passengers[at];
const openPlace = async (reference, at) =>
  openPage(`/booking/${reference}/details/${(await placeOf(reference, at)).id}/edit`, { as });

test('a returning guest takes their own details, which leave alone what is there', async () => {
  await server.importBookings(
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost',
    `AZ-9,AZ,Saronic Islands,2040-01-14,7,Lena,Marsh,${as},2,EUR,100`,
  );
  await openPlace('AZ-9', 0);
  await fill('City of birth', 'Leith');
  const { passport_no, dob } = await placeOf('AZ-1002', 0);

  await press('Use my details');

  await eventually(() => placeOf('AZ-9', 0)).toMatchObject({
    passport_no,
    dob,
    birth_city: 'Leith',
    missing_fields: [],
  });
  expect(screen.getAllByRole('img', { name: 'Done:' })).toHaveLength(3);

  await openPlace('AZ-9', 1);
  await eventually(() => field('First name')).toHaveValue('');
  expect(screen.queryByRole('button', { name: 'Use my details' })).toBeNull();
});

test('a document that has been begun is not mixed with the last one', async () => {
  await server.importBookings(
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost',
    `AZ-8,AZ,Saronic Islands,2039-01-15,7,Lena,Marsh,${as},2,EUR,100`,
  );
  const { id, booking_passengers: places } = await server.booking(as, 'AZ-8');
  await server.call(`PUT /v1/bookings/${id}/bookingpassengers/${places[0].id}`, {
    as,
    body: { passport_country: 'IE' },
  });
  await openPlace('AZ-8', 0);

  await press('Use my details');

  await eventually(() => placeOf('AZ-8', 0)).toMatchObject({
    dob: expect.any(String),
    passport_country: 'IE',
    passport_no: null,
  });
});

test('a family shares one next of kin', async () => {
  await openPlace('AZ-1001', 3);
  const { kin_name, kin_mobile } = await placeOf('AZ-1001', 0);

  await press(`Use ${kin_name}, as for Lena Marsh`);

  await eventually(() => placeOf('AZ-1001', 3)).toMatchObject({
    kin_name,
    kin_mobile,
    kin_relationship: null,
  });
});
