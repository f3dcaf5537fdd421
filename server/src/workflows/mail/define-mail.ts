import type { OwedMail } from '../../foundation/mail/queue';
import type { Template } from '../../foundation/mail/template';
import type { Context } from '../context';
import type { MailContent } from './layout';

const PRIORITIES = { awaited: 1, usual: 0, bulk: -1 };

export interface MailDeclaration<About> {
  /** Stored in the queue with `About`. Neither may change, since queued mail outlives a release. */
  kind: string;
  /** `awaited` when someone is waiting for it, and `bulk` when thousands may be queued at once. */
  priority?: keyof typeof PRIORITIES;
  /** The default wordings that `write` chooses from. An admin can reword each. */
  templates: readonly Template[];
  /** Runs when the mail is sent. Null drops a mail that is no longer owed. */
  write: (context: Context, about: About) => Promise<MailContent | null>;
}

/** Called with what it is about, a mail gives its entry for the queue. */
export type Mail<About> = MailDeclaration<About> & ((about: About) => OwedMail & About);

/** Add the result to `MAILS` in `mail-delivery`. Mail about a cancelled `bookingId` is dropped. */
export function defineMail<About extends object>(declaration: MailDeclaration<About>): Mail<About> {
  const { kind, priority = 'usual' } = declaration;
  const owe = (about: About) => ({ ...about, kind, priority: PRIORITIES[priority] });
  return Object.assign(owe, declaration);
}
