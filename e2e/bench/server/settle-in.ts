import { personFrom, randomFrom } from './people';
import { withDatabase } from './sql';

const BATCH = 5000;

const FILL_PLACES = `
  update passengers set
    first_name = coalesce(passengers.first_name, person."firstName"),
    last_name = coalesce(passengers.last_name, person."lastName"),
    email = coalesce(passengers.email, person.email),
    sex = 'x', date_of_birth = '1990-04-12', birth_city = 'Leeds', residence_country = 'GB',
    nationality = 'GB', passport_number = 'P' || person.id, phone = '+447700900123'
  from json_to_recordset($1) as person (id integer, "firstName" text, "lastName" text, email text)
  where passengers.id = person.id`;

const BUY_EXTRAS = `
  with orders as (
    insert into extra_orders (extra_date_id, booking_id, buyer_id, status, held_until)
    select extra_dates.id, bookings.id, user_id, 'paid', now()
    from bookings join extra_dates using (departure_id)
      join passengers on booking_id = bookings.id and is_lead
    where (bookings.id + extra_dates.id) % 5 = 0
    returning id)
  insert into extra_seats (order_id, first_name, last_name)
  select id, 'Ann', 'Lee' from orders, generate_series(1, 2)`;

/** What follows an import in life: its mail leaves, and guests enter details and buy extras. */
export function settleIn(databaseUrl: string): Promise<void> {
  return withDatabase(databaseUrl, async (client) => {
    await client.query('truncate pgboss.job');
    const { rows } = await client.query<{ id: number }>(
      'select id from passengers where booking_id % 4 > 0 order by booking_id',
    );
    for (let start = 0; start < rows.length; start += BATCH) {
      const people = rows
        .slice(start, start + BATCH)
        .map(({ id }) => ({ id, ...personFrom(randomFrom(-id), -id) }));
      await client.query(FILL_PLACES, [JSON.stringify(people)]);
    }
    await client.query(BUY_EXTRAS);
    // Otherwise PostgreSQL would do both by itself, in the middle of a round.
    await client.query('vacuum analyze');
    await client.query('checkpoint');
  });
}
