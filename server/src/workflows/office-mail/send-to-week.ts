import type { WeekMail } from '@gangway/shared/contract';
import { COUNTRY_CODES, countryName, plusDays, todayIn } from '@gangway/shared/domain';
import { and, between, eq, inArray } from 'drizzle-orm';
import { routes } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { departures } from '../../records/departures/tables';
import type { Context } from '../context';
import { requireBrand } from '../../records/catalogue/require-brand';
import { tripMails } from './trip-mails';

/** A country that matches nothing is refused, since ignoring it would mail the wrong guests. */
async function routesIn(db: Database, brandId: number, country: string): Promise<number[]> {
  const all = await db.select().from(routes).where(eq(routes.brandId, brandId));
  const code = country.toUpperCase();
  const names = [code, COUNTRY_CODES.includes(code) && countryName(code).toUpperCase()];
  const found = all.filter((route) => names.includes(route.country.toUpperCase()));
  if (found.length > 0) return found.map(({ id }) => id);
  const known = [...new Set(all.map((route) => route.country))].join(', ');
  throw invalidField('countryId', `The brand has no route in "${country}". It sails in: ${known}.`);
}

/** Mails the bookings that depart in the seven days from a date, and gives the number of mails. */
export async function sendToWeek(
  { db, mail, now }: Context,
  { templateSlug, productId, dateString, countryId }: WeekMail,
  actor: string,
): Promise<number> {
  const brand = await requireBrand(db, productId);
  const filter = and(
    eq(routes.brandId, brand.id),
    between(departures.startDate, dateString, plusDays(dateString, 6)),
    countryId ? inArray(routes.id, await routesIn(db, brand.id, String(countryId))) : undefined,
  );
  const mails = await tripMails(db, templateSlug, todayIn(brand.timeZone, now()), filter);
  const scope = [brand.abbr, countryId, `week from ${dateString}`].filter(Boolean).join(', ');
  const detail = `${templateSlug} to ${scope}: ${mails.length} queued`;

  await db.transaction(async (tx) => {
    await mail.add(tx, mails);
    await recordActivity(tx, { at: now(), actor, action: 'send-week-mail', detail });
  });
  return mails.length;
}
