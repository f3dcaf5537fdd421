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
import { dropNumbers, keepCodeWords } from './failure-words';
import { FAILED, FAILED_TO_LOAD } from './health';
import { judgeRelease } from './judge-release';
import { sourcePlace } from './source-place';

/** The same for the same fault in two releases, whose lines and shortened names differ. */
function markOf(kind: FailureKind, message: string): string {
  if (kind === 'load' || kind === 'timeout') return FAILED_TO_LOAD;
  return FAILED + hashSecret(kind + message.replace(/\b[\w$]{1,2}\b/g, '')).slice(0, 8);
}

async function recordEvent(
  context: Context,
  release: ReleaseManifest,
  event: TabEvent,
  tab: string,
  email?: string,
) {
  const { db, releases, settings } = context;
  const { remote, id: releaseId, container } = release;
  const { kind, checkout = '', frames = [] } = event;
  const person =
    email &&
    createHmac('sha256', settings.secret)
      .update(`${container} ${email}`)
      .digest('hex')
      .slice(0, 12);
  const mark = (...marks: string[]) =>
    markTab(db, { remote, releaseId, tab, person, marks, at: context.now() });

  if (kind === 'mount') return mark();
  if (kind === 'opened' || kind === 'paid') return mark(`${kind} ${checkout}`);
  const message = await keepCodeWords(releases, release, event.message ?? '');
  const place = await sourcePlace(releases, release, frames);
  await countFailure(
    db,
    { remote, releaseId, kind, message, place },
    Boolean(person),
    context.now(),
  );
  await mark(markOf(kind, message));
  if (person) await judgeRelease(context, release);
}

/** `email` is that of the session that came with it. A release that is not stored is passed over. */
export async function recordReport(
  context: Context,
  { tab, events }: TabReport,
  email?: string,
): Promise<void> {
  for (const event of events) {
    const release = await context.releases.manifest(event.remote, event.id);
    if (release) await recordEvent(context, release, event, tab, email);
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
