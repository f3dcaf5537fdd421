import type { BrandChanges, BrandSettings } from '@gangway/shared/contract';
import { describeErasure } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { noteEdits } from '../../records/catalogue/edits';
import { updateBrand } from '../../records/catalogue/save-brand';
import { brands } from '../../records/catalogue/tables';
import type { Context } from '../context';
import { changedPaths } from './changed-paths';

function differences(before: BrandSettings, after: BrandSettings): string[] {
  const mail = `Scheduled mail: ${after.sendsScheduledMail ? 'on' : 'off'}`;
  const erasure = `Passports and next of kin erased: ${describeErasure(after.eraseAfterDays)}`;
  return [
    ...(after.sendsScheduledMail === before.sendsScheduledMail ? [] : [mail]),
    ...(after.eraseAfterDays === before.eraseAfterDays ? [] : [erasure]),
  ];
}

export function changeBrand(
  { db, now }: Context,
  abbr: string,
  changes: BrandChanges,
  actor: string,
): Promise<BrandSettings> {
  return db.transaction(async (tx) => {
    const isThisBrand = eq(brands.abbr, abbr);
    const [before] = await tx.select().from(brands).where(isThisBrand).for('no key update');
    if (!before) throw notFound('There is no brand with that code.');
    const after = { ...before, ...changes };
    const changed = differences(before, after);
    if (changed.length > 0) {
      await updateBrand(tx, before.id, changes);
      const [was, is] = [before, after].map((side) => ({
        scheduled_mail: side.sendsScheduledMail,
        erase_after_days: side.eraseAfterDays,
      }));
      await noteEdits(tx, changedPaths(was ?? {}, is ?? {}), { abbr, actor, at: now() });
      const detail = [before.name, ...changed].join('. ');
      await recordActivity(tx, { at: now(), actor, action: 'change-brand', detail });
    }
    return after;
  });
}
