import {
  dataSchema,
  doneSchema,
  emailBodySchema,
  endSessionSchema,
  linkAccountSchema,
  loginSchema,
  passwordLinkSchema,
  refreshSchema,
  resetPasswordSchema,
  signedInSchema,
  tokenPairSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import type { Api } from '../../foundation/http/api';
import { notAuthenticated } from '../../foundation/http/refusal';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { lookUpPasswordLink } from '../../workflows/accounts/look-up-link';
import { requestPasswordReset } from '../../workflows/accounts/request-reset';
import { endSession, endSessionById, refreshSession } from '../../workflows/accounts/sessions';
import { setPassword } from '../../workflows/accounts/set-password';
import { signIn } from '../../workflows/accounts/sign-in';
import { startViewAs } from '../../workflows/staff/view-as';

const config = { allow: 'anyone', rateLimit: PER_ADDRESS_LIMIT } as const;
const done = { result: 1 } as const;

export function authRoutes(api: Api, context: Context): void {
  api.post(
    '/v2/gv/login',
    {
      config,
      schema: { summary: 'Sign in', body: loginSchema, response: { 200: signedInSchema } },
    },
    async ({ body }) => ({ ...done, ...(await signIn(context, body.email, body.password)) }),
  );

  api.post(
    '/v2/gv/logout',
    { config, schema: { summary: 'Sign out', body: refreshSchema, response: { 200: doneSchema } } },
    async ({ body }) => {
      await endSession(context.db, body.refreshToken);
      return done;
    },
  );

  api.post(
    '/v2/gv/end-session',
    {
      config,
      schema: {
        summary: 'Sign out a session whose tokens have been thrown away',
        body: endSessionSchema,
        response: { 200: doneSchema },
      },
    },
    async ({ body }) => {
      await endSessionById(context.db, body.sessionId);
      return done;
    },
  );

  api.post(
    '/refresh-jwt-token',
    {
      config,
      schema: {
        summary: 'Swap a refresh token for a new pair of tokens',
        body: refreshSchema,
        response: { 200: signedInSchema },
      },
    },
    async ({ body }) => {
      const tokens = await refreshSession(context, body.refreshToken, body.retryKey);
      if (!tokens) throw notAuthenticated();
      return { ...done, ...tokens };
    },
  );

  api.post(
    '/v2/forgotten-password',
    {
      config,
      schema: {
        summary: 'Mail a password link, if the address has an account',
        body: emailBodySchema,
        response: { 200: doneSchema },
      },
    },
    async ({ body }) => {
      await requestPasswordReset(context, body.email);
      return done;
    },
  );

  // A POST, to keep the link's code out of a proxy's log of addresses.
  api.post(
    '/v2/password-link',
    {
      config,
      schema: {
        summary: 'The account that a mailed password link is for, or null if the link is dead',
        body: passwordLinkSchema,
        response: { 200: dataSchema(linkAccountSchema.nullable()) },
      },
    },
    async ({ body }) => ({ data: await lookUpPasswordLink(context, body) }),
  );

  api.post(
    '/reset-password',
    {
      config,
      schema: {
        summary: 'Set a password with a mailed link, and sign in',
        body: resetPasswordSchema,
        response: { 200: signedInSchema },
      },
    },
    async ({ body }) => ({ ...done, ...(await setPassword(context, body)) }),
  );

  api.get(
    '/v2/g/vp/gu/:token',
    {
      config,
      // A HEAD request would spend the link too.
      exposeHeadRoute: false,
      schema: {
        summary: 'Spend a view-as-guest link',
        params: z.object({ token: z.string() }),
        response: { 200: dataSchema(tokenPairSchema) },
      },
    },
    async ({ params }) => ({ data: await startViewAs(context, params.token) }),
  );
}
