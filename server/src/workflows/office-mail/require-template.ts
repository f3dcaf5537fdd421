import type { Logger } from 'pino';
import { invalidField } from '../../foundation/http/refusal';
import type { Template } from '../../foundation/mail/template';
import { TEMPLATES } from '../mail-delivery/mails';

/** An unknown slug means that some script is broken, so it is also logged for whoever runs it. */
export function requireTemplate(log: Logger, wanted: string): Template {
  const template = TEMPLATES.find(({ slug }) => slug === wanted);
  if (template) return template;
  const slug = wanted.slice(0, 100);
  log.error({ slug }, 'unknown notification template');
  throw invalidField('templateSlug', `There is no template called "${slug}".`);
}
