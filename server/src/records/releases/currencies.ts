import type { ReleaseManifest } from '@gangway/shared/contract';
import { CURRENCIES, FIRST_CURRENCIES, type Currency } from '@gangway/shared/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { Refusal } from '../../foundation/http/refusal';
import { liveReleases, releases } from './tables';

// A booking in a new currency and a release that lacks it must never both get in. Whoever brings
// such a currency shares this lock until their commit, and the gate needs it alone.
const LOCK = sql`hashtext('gangway currencies')`;

function lacks({ currencies = FIRST_CURRENCIES }: ReleaseManifest, currency: string): boolean {
  return !currencies.includes(currency);
}

/** Gives a function that says why one of `wanted` cannot be used yet, or null if it can. */
export async function currencyObstacles(
  tx: Database,
  wanted: Iterable<Currency>,
): Promise<(currency: Currency) => string | null> {
  if ([...wanted].every((currency) => FIRST_CURRENCIES.includes(currency))) return () => null;
  await tx.execute(sql`select pg_advisory_xact_lock_shared(${LOCK})`);
  const served = await tx
    .select({ manifest: releases.manifest })
    .from(liveReleases)
    .innerJoin(
      releases,
      and(
        eq(releases.remote, liveReleases.remote),
        sql`${releases.id} in (${liveReleases.releaseId}, ${liveReleases.canary} ->> 'id')`,
      ),
    );
  return (currency) => {
    const names = served
      .filter(({ manifest }) => lacks(manifest, currency))
      .map(({ manifest }) => `${manifest.remote} ${manifest.id}`);
    return names.length > 0
      ? `${currency} cannot be used until a newer release replaces ${names.join(', ')}, which cannot show it.`
      : null;
  };
}

/** The currencies in use that a release cannot show. */
export async function lackingCurrencies(tx: Database, release: ReleaseManifest): Promise<string[]> {
  if (!CURRENCIES.some((currency) => lacks(release, currency))) return [];
  const lock = await tx.execute(sql`select pg_try_advisory_xact_lock(${LOCK}) as won`);
  if (!(lock as { rows: { won: boolean }[] }).rows[0]?.won) {
    const cause = `${release.remote} ${release.id} lacks some currencies, and an import may be bringing one. Try again once it has ended.`;
    throw new Refusal(409, 'INCOMPATIBLE_RELEASE', cause);
  }
  const used = await tx.execute(sql`
    select distinct unnest(array[currency, compensation ->> 'compensation_conv_currency']) as currency
    from bookings
    union select currency from extras
    union select currency from bank_accounts
    union select currency from ledger_entries where towards = 'extra'
    order by 1`);
  return (used as { rows: { currency: string | null }[] }).rows.flatMap(({ currency }) =>
    currency && lacks(release, currency) ? currency : [],
  );
}
