import {
  changeEmailSchema,
  changePasswordSchema,
  confirmEmailSchema,
  dataSchema,
  doneSchema,
  linkAccountSchema,
  passwordChangedSchema,
} from '@gangway/shared/contract';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { changePassword } from '../../workflows/accounts/change-password';
import { confirmEmail } from '../../workflows/accounts/confirm-email';
import { lookUpEmailLink } from '../../workflows/accounts/look-up-link';
import { requestEmailChange } from '../../workflows/accounts/request-email-change';

const done = { result: 1 } as const;

export function profileRoutes(api: Api, context: Context): void {
  api.post(
    '/v2/user/change-password',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: 'Change the password, and end the other sessions',
        body: changePasswordSchema,
        response: { 200: passwordChangedSchema },
      },
    },
    async (request) => {
      const endedEmailChange = await changePassword(context, guestOf(request), request.body);
      return { ...done, endedEmailChange };
    },
  );

  api.post(
    '/v2/user/change-email',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: 'Mail a new address the link that confirms it',
        body: changeEmailSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await requestEmailChange(context, guestOf(request), request.body);
      return done;
    },
  );

  api.post(
    '/v2/user/email-link',
    {
      config: { allow: 'anyone', rateLimit: PER_ADDRESS_LIMIT },
      schema: {
        summary: 'The address that a mailed link would confirm, or null if the link is dead',
        body: confirmEmailSchema,
        response: { 200: dataSchema(linkAccountSchema.nullable()) },
      },
    },
    async ({ body }) => ({ data: await lookUpEmailLink(context, body) }),
  );

  api.post(
    '/v2/user/confirm-email',
    {
      config: { allow: 'anyone', rateLimit: PER_ADDRESS_LIMIT },
      schema: {
        summary: 'Confirm a new address with its mailed link',
        body: confirmEmailSchema,
        response: { 200: doneSchema },
      },
    },
    async ({ body }) => {
      await confirmEmail(context, body);
      return done;
    },
  );
}
