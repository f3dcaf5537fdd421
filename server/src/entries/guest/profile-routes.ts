import {
  changeEmailCall,
  changePasswordCall,
  confirmEmailCall,
  lookUpEmailLinkCall,
  chooseLanguageCall,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { updateUser } from '../../records/accounts/users';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { changePassword } from '../../workflows/accounts/change-password';
import { confirmEmail } from '../../workflows/accounts/confirm-email';
import { lookUpEmailLink } from '../../workflows/accounts/look-up-link';
import { requestEmailChange } from '../../workflows/accounts/request-email-change';

export function profileRoutes(api: Api, context: Context): void {
  serve(api, changePasswordCall, async (request) => {
    const endedEmailChange = await changePassword(context, guestOf(request), request.body);
    return { ...DONE, endedEmailChange };
  });

  serve(api, changeEmailCall, async (request) => {
    await requestEmailChange(context, guestOf(request), request.body);
    return DONE;
  });

  serve(api, chooseLanguageCall, async (request) => {
    await updateUser(context.db, guestOf(request).userId, { language: request.body.language });
    return DONE;
  });

  serve(api, lookUpEmailLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => ({
    data: await lookUpEmailLink(context, body),
  }));

  serve(api, confirmEmailCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => {
    await confirmEmail(context, body);
    return DONE;
  });
}
