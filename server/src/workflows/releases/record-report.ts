import type {
  FailureKind,
  FailureReport,
  ReleaseManifest,
  TabEvent,
  TabReport,
} from '@gangway/shared/contract';
import { createHmac } from 'node:crypto';
import { notFound } from '../../foundation/http/refusal';
import { hashSecret } from '../../foundation/secrets';
import { countFailure } from '../../records/releases/failures';
import { markTab } from '../../records/releases/tabs';
import type { Context } from '../context';
import { SHELL } from './build';
import { dropNumbers, keepCodeWords } from './failure-words';
import { FAILED, FAILED_TO_LOAD, FAILED_WITHIN } from './health';
import { judgeRelease } from './judge-release';
import { sourcePlace } from './source-place';

/** The same for the same fault in two releases, whose lines and shortened names differ. */
function markOf(kind: FailureKind, message: string): string {
  if (kind === 'load' || kind === 'timeout') return FAILED_TO_LOAD;
  return FAILED + hashSecret(kind + message.replace(/\b[\w$]{1,2}\b/g, '')).slice(0, 8);
}

interface Sender {
  tab: string;
  email?: string;
}

function addMarks(
  { db, settings, now }: Context,
  { remote, id, container }: ReleaseManifest,
  { tab, email }: Sender,
  ...marks: string[]
) {
  const person =
    email &&
    createHmac('sha256', settings.secret)
      .update(`${container} ${email}`)
      .digest('hex')
      .slice(0, 12);
  return markTab(db, { remote, releaseId: id, tab, person, marks, at: now() });
}

async function recordEvent(
  context: Context,
  release: ReleaseManifest,
  event: TabEvent,
  sender: Sender,
) {
  const { db, releases } = context;
  const { kind, checkout = '', frames = [], withinShell } = event;
  if (kind === 'mount') return addMarks(context, release, sender);
  if (kind === 'opened' || kind === 'paid')
    return addMarks(context, release, sender, `${kind} ${checkout}`);

  const message = await keepCodeWords(releases, release, event.message ?? '');
  const place = await sourcePlace(releases, release, frames);
  const group = { remote: release.remote, releaseId: release.id, kind, message, place };
  await countFailure(db, group, Boolean(sender.email), context.now());
  const mark = markOf(kind, message);
  await addMarks(context, release, sender, mark);
  if (!sender.email) return;
  await judgeRelease(context, release);

  const shell = withinShell && (await releases.manifest(SHELL, withinShell));
  if (!shell) return;
  await addMarks(context, shell, sender, FAILED_WITHIN + mark);
  await judgeRelease(context, shell);
}

/** `email` is that of the session that came with it. A release that is not stored is passed over. */
export async function recordReport(
  context: Context,
  { tab, events }: TabReport,
  email?: string,
): Promise<void> {
  for (const event of events) {
    const release = await context.releases.manifest(event.remote, event.id);
    if (release) await recordEvent(context, release, event, { tab, email });
  }
}

/** An older shell names no tab and sends no session, so its report is only listed. */
export async function recordFailure(
  context: Context,
  { remote, id, kind, message }: FailureReport,
): Promise<void> {
  if (!(await context.releases.manifest(remote, id))) throw notFound();
  const group = { remote, releaseId: id, kind, message: dropNumbers(message), place: '' };
  await countFailure(context.db, group, false, context.now());
}
