import { tables, type Context } from '@gangway/server';
import { sql, type Column } from 'drizzle-orm';

const { bankAccounts, brands, routes } = tables;

/** The brands' links lead to the demo's own pages, which move when its port does. */
export async function repointLinks({ db, settings }: Context): Promise<void> {
  const moved = (text: Column) =>
    sql`regexp_replace(${text}, 'https?://[^/]+(?=/demo/pages/)', ${settings.publicUrl}, 'g')`;
  const { termsUrl, adviceUrl } = brands;
  const { paymentUrl, noteHtml } = bankAccounts;
  await db.update(brands).set({ termsUrl: moved(termsUrl), adviceUrl: moved(adviceUrl) });
  await db.update(routes).set({ guideUrl: moved(routes.guideUrl) });
  await db.update(bankAccounts).set({ paymentUrl: moved(paymentUrl), noteHtml: moved(noteHtml) });
}
