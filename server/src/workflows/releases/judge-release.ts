import { counted, isAdmin, ROLES } from '@gangway/shared/domain';
import { subDays } from 'date-fns';
import { and, inArray, isNull } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { users } from '../../records/accounts/tables';
import { claimAlarm, markReleases } from '../../records/releases/save-release';
import type { Tab } from '../../records/releases/tables';
import { findTabs } from '../../records/releases/tabs';
import type { Context } from '../context';
import { isAnyFailure, isClearlyWorse, tally, verdictOn } from './health';
import {
  changePointers,
  recordHistory,
  savePointer,
  SERVER_ACTOR,
  type ReleaseName,
} from './pointer-change';
import { releaseAlarmMail, type Alarm } from './release-alarm-mail';

function describe(tabs: Tab[]): string {
  const { failed, people } = tally(tabs, isAnyFailure);
  return `${failed} of ${counted(tabs.length, 'tab')} failed${people > 0 ? `, for ${counted(people, 'guest')}` : ''}`;
}

async function mailAdmins({ mail }: Context, tx: Database, alarm: Alarm): Promise<void> {
  const admins = await tx
    .select({ userId: users.id })
    .from(users)
    .where(and(inArray(users.role, ROLES.filter(isAdmin)), isNull(users.disabledAt)));
  await mail.add(
    tx,
    admins.map(({ userId }) => releaseAlarmMail({ ...alarm, userId })),
  );
}

async function stopCanary(context: Context, { remote, id }: ReleaseName, reason: string) {
  const isStopped = await changePointers(context, SERVER_ACTOR, async (change) => {
    const pointer = change.pointers.get(remote);
    // Another report, or a person, has got there first.
    if (pointer?.canary?.id !== id) return false;
    await savePointer(change, { ...pointer, canary: null, stopped: { id, reason } });
    await markReleases(change.tx, remote, [id], { rolledBackAt: change.now, stoppedFor: reason });
    await recordHistory(change, 'stop', { remote, id }, reason);
    await mailAdmins(context, change.tx, { remote, id, reason, isCanary: true });
    return true;
  });
  if (isStopped) context.log.error({ remote, release: id, reason }, 'a canary has ended itself');
}

/** At most once a day for a release. */
async function raiseAlarm(context: Context, { remote, id }: ReleaseName, reason: string) {
  const now = context.now();
  const isNews = await context.db.transaction(async (tx) => {
    if (!(await claimAlarm(tx, { remote, id }, now, subDays(now, 1)))) return false;
    await mailAdmins(context, tx, { remote, id, reason, isCanary: false });
    return true;
  });
  if (isNews) context.log.error({ remote, release: id, reason }, 'a live release is failing');
}

/** The most that reports can do: end a canary, and tell a person. */
export async function judgeRelease(context: Context, release: ReleaseName): Promise<void> {
  const { remote, id } = release;
  const pointer = (await context.releases.pointers()).find((each) => each.remote === remote);
  const tabsOf = async (of: string) =>
    (await findTabs(context.db, { remote, id: of }, context.now())).signedIn;

  if (pointer?.releaseId === id) {
    const tabs = await tabsOf(id);
    if (verdictOn(tabs) === 'failing') await raiseAlarm(context, release, describe(tabs));
  } else if (pointer?.canary?.id === id) {
    const [tabs, live] = [
      await tabsOf(id),
      pointer.releaseId ? await tabsOf(pointer.releaseId) : [],
    ];
    if (isClearlyWorse(tabs, live))
      await stopCanary(
        context,
        release,
        `${describe(tabs)}; on the live release, ${describe(live)}`,
      );
  }
}
