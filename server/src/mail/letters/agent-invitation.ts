import { paths } from '@gangway/shared/contract';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { HELLO, defineTemplate, fill } from '../template';
import { findAccountHolder } from './account-holder';
import { findReader } from './reader';
import { wayIn } from './way-in';

export const AGENT_INVITATION = defineTemplate({
  slug: 'agent-login-invitation',
  placeholders: ['firstName', 'email'],
  subject: 'Your sign-in for {{brandName}}',
  paragraphs: [HELLO, 'You have an account with {{brandName}}. Here are your sign-in details.'],
});

export async function agentInvitation(portal: Portal, userId: number): Promise<MailContent> {
  const reader = await findReader(portal.db, userId);
  const { brand } = await findAccountHolder(portal, userId);
  const { firstName, email } = reader;

  return {
    to: email,
    brand,
    ...fill(AGENT_INVITATION, { firstName, email }),
    facts: [['Sign in as', email]],
    ...(await wayIn(portal, reader, { label: 'Sign in', path: paths.signIn })),
  };
}
