import { desc, and, eq } from 'drizzle-orm';
import { defineStaffTemplate, fill } from '../../foundation/mail/template';
import { releaseFailures } from '../../records/releases/tables';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { Fact, MailContent } from '../mail/layout';
import { findReader } from '../mail/reader';

export interface Alarm {
  remote: string;
  id: string;
  reason: string;
  isCanary: boolean;
}

const CANARY_ENDED = defineStaffTemplate({
  slug: 'canary-ended',
  placeholders: ['remote', 'release'],
  subject: 'The canary of {{remote}} has ended itself',
  paragraphs: [
    'The canary {{release}} of {{remote}} failed clearly more often than the live release, so no guest is given it any more. Please tell its team.',
  ],
});

const RELEASE_FAILING = defineStaffTemplate({
  slug: 'release-failing',
  placeholders: ['remote', 'release'],
  subject: 'The live release of {{remote}} is failing',
  paragraphs: [
    'The live release {{release}} of {{remote}} is failing for guests. It stays live until someone rolls it back.',
  ],
});

async function write(
  { db, settings }: Context,
  about: Alarm & { userId: number },
): Promise<MailContent> {
  const { remote, id, reason, isCanary, userId } = about;
  const commonest = await db.query.releaseFailures.findFirst({
    where: and(eq(releaseFailures.remote, remote), eq(releaseFailures.releaseId, id)),
    orderBy: desc(releaseFailures.count),
  });
  // Not its message, which anyone may have written.
  const where: Fact[] = commonest?.place ? [['Most often at', commonest.place]] : [];
  return {
    to: (await findReader(db, userId)).email,
    language: 'en',
    brand: null,
    ...fill(isCanary ? CANARY_ENDED : RELEASE_FAILING, { remote, release: id }),
    facts: [['Seen', reason], ...where],
    action: { label: 'Open the releases', url: `${settings.publicUrl}/ops` },
  };
}

export const releaseAlarmMail = defineMail({
  kind: 'release-alarm',
  priority: 'awaited',
  templates: [CANARY_ENDED, RELEASE_FAILING],
  write,
});
