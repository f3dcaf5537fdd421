import {
  endSessionCall,
  forgottenPasswordCall,
  lookUpPasswordLinkCall,
  lookUpSignInLinkCall,
  refreshTokensCall,
  requestSignInLinkCall,
  resetPasswordCall,
  signInByLinkCall,
  signInCall,
  signOutCall,
  startViewAsCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { languageOf } from '../../foundation/http/language';
import { notAuthenticated } from '../../foundation/http/refusal';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { DONE, serve } from '../../foundation/http/serve';
import { endSession, endSessionById } from '../../records/accounts/sessions';
import { requestSignInLink, signInByLink } from '../../workflows/accounts/sign-in-by-link';
import type { Context } from '../../workflows/context';
import { lookUpPasswordLink, lookUpSignInLink } from '../../workflows/accounts/look-up-link';
import { requestPasswordReset } from '../../workflows/accounts/request-reset';
import { refreshSession } from '../../workflows/accounts/sessions';
import { setPassword } from '../../workflows/accounts/set-password';
import { signIn } from '../../workflows/accounts/sign-in';
import { startViewAs } from '../../workflows/staff/view-as';

export function authRoutes(api: Api, context: Context): void {
  serve(api, signInCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    const { email, password, code } = request.body;
    return { ...DONE, ...(await signIn(context, email, password, code, languageOf(request))) };
  });

  serve(api, signOutCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => {
    await endSession(context.db, body.refreshToken);
    return DONE;
  });

  serve(api, endSessionCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => {
    await endSessionById(context.db, body.sessionId);
    return DONE;
  });

  serve(api, refreshTokensCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => {
    const tokens = await refreshSession(context, body.refreshToken, body.retryKey);
    if (!tokens) throw notAuthenticated();
    return { ...DONE, ...tokens };
  });

  serve(api, forgottenPasswordCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    await requestPasswordReset(context, request.body.email, languageOf(request));
    return DONE;
  });

  // A POST, to keep the link's code out of a proxy's log of addresses.
  serve(api, lookUpPasswordLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => ({
    data: await lookUpPasswordLink(context, body),
  }));

  serve(api, requestSignInLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    await requestSignInLink(context, request.body, languageOf(request));
    return DONE;
  });

  serve(api, lookUpSignInLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async ({ body }) => ({
    data: await lookUpSignInLink(context, body),
  }));

  serve(api, signInByLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => ({
    ...DONE,
    ...(await signInByLink(context, request.body, languageOf(request))),
  }));

  serve(api, resetPasswordCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => ({
    ...DONE,
    ...(await setPassword(context, request.body, languageOf(request))),
  }));

  serve(
    api,
    startViewAsCall,
    {
      rateLimit: PER_ADDRESS_LIMIT,
      // A HEAD request would spend the link too.
      exposeHeadRoute: false,
    },
    async ({ params }) => ({ data: await startViewAs(context, params.token) }),
  );
}
