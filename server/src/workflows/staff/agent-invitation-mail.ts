import { paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAccountHolder } from '../mail/account-holder';
import { findReader } from '../mail/reader';
import { createWayIn, wayInButton } from '../mail/way-in';

const AGENT_INVITATION = defineTemplate({
  slug: 'agent-login-invitation',
  placeholders: ['firstName', 'email'],
  subject: 'Your sign-in for {{brandName}}',
  paragraphs: [HELLO, 'You have an account with {{brandName}}. Here are your sign-in details.'],
});

async function write(context: Context, { userId }: { userId: number }): Promise<MailContent> {
  const reader = await findReader(context.db, userId);
  const { brand, language } = await findAccountHolder(context, userId);
  const { firstName, email } = reader;
  const wayIn = await createWayIn(context, reader, paths.signIn);

  return writtenIn(language, () => ({
    to: email,
    brand,
    ...fill(AGENT_INVITATION, { firstName, email }),
    facts: [[t('Sign in as'), email]],
    ...wayInButton(wayIn, t('Sign in')),
  }));
}

export const agentInvitationMail = defineMail({
  kind: 'agent-invitation',
  templates: [AGENT_INVITATION],
  write,
});
