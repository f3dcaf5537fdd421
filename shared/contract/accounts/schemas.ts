import { z } from 'zod';
import { LANGUAGE_CODES, type Role } from '../../domain';
import { doneSchema } from '../responses';
import { emailField, flagField, idField } from '../fields';
import { messages } from '../messages';

const MAX_PASSWORD_LENGTH = 500;
const passwordField = z
  .string()
  .max(MAX_PASSWORD_LENGTH, { error: () => messages.tooLong(MAX_PASSWORD_LENGTH) });

/** The payload of an access token. */
export interface TokenClaims {
  /** The user's id. */
  sub: string;
  /** The session's id. */
  sid: string;
  group: Role;
  /** 1 when an admin is looking through a guest's eyes. */
  adminView: 0 | 1;
  /** Seconds since the epoch. */
  iat: number;
  exp: number;
}

export const tokenPairSchema = z.object({ token: z.string(), refreshToken: z.string() });
export type TokenPair = z.infer<typeof tokenPairSchema>;

export const languageChoiceSchema = z.object({ language: z.enum(LANGUAGE_CODES) });

export const signedInSchema = doneSchema.extend(tokenPairSchema.shape);

export const codeField = z
  .string()
  .max(40)
  .describe('For staff who have an authenticator app: its code, or a recovery code');

export const loginSchema = z.object({
  email: emailField,
  password: passwordField,
  code: codeField.optional(),
  useJWT: z.unknown().optional(),
});

export const emailBodySchema = z.object({ email: emailField });

export const refreshSchema = z.object({
  refreshToken: z.string(),
  /** Random, and sent again unchanged until an answer arrives. It marks a repeat as the sender's own. */
  retryKey: z.string().optional(),
});

export const endSessionSchema = z.object({
  sessionId: z.uuid().describe("The `sid` of one of the session's access tokens"),
});

export const passwordLinkSchema = z.object({ userId: idField, resetCode: z.string() });

export const resetPasswordSchema = passwordLinkSchema.extend({
  newPassword: passwordField,
  code: codeField.optional(),
});

export const signInLinkRequestSchema = emailBodySchema.extend({
  /** The page of a booking that the link leads on to. */
  next: z
    .string()
    .max(200)
    .regex(/^\/booking(\/[\w%-][\w.%-]*)+$/, 'must be a page of a booking')
    .optional(),
});

export const brandLookSchema = z.object({
  abbr: z.string(),
  name: z.string(),
  colour: z.string(),
  logoUrl: z.string().nullable(),
  backgroundUrl: z.string().nullable(),
});

/** Whom a mailed link is for. */
export const linkAccountSchema = z.object({
  email: z.string(),
  brand: brandLookSchema.nullable(),
});
export type LinkAccount = z.infer<typeof linkAccountSchema>;

export const changePasswordSchema = z
  .object({
    oldPassword: passwordField.min(1, { error: () => messages.required }),
    newPassword: passwordField,
    confirmNewPassword: passwordField,
  })
  .refine((form) => form.newPassword === form.confirmNewPassword, {
    error: () => messages.confirmNewPassword,
    path: ['confirmNewPassword'],
  });

export const passwordChangedSchema = doneSchema.extend({
  endedEmailChange: z
    .object({ oldEmail: z.string(), newEmail: z.string() })
    .optional()
    .describe('A change of email that was waiting to be confirmed, whose link no longer works'),
});
export type PasswordChanged = z.infer<typeof passwordChangedSchema>;

export const changeEmailSchema = z
  .object({ oldEmail: emailField, newEmail: emailField, confirmNewEmail: emailField })
  .refine((form) => form.newEmail === form.confirmNewEmail, {
    error: () => messages.confirmNewEmail,
    path: ['confirmNewEmail'],
  });

export const confirmEmailSchema = z.object({ userId: idField, code: z.string() });

export const userInfoSchema = z.object({
  id: z.int(),
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  last_login: z.string().nullable(),
  activated: flagField,
});

export const userActiveSchema = doneSchema.extend({ data: z.object({ activated: flagField }) });

export const viewAsParamsSchema = z.object({ token: z.string() });

export const viewAsLinkSchema = z.object({ token: z.string(), url: z.string() });
export type ViewAsLink = z.infer<typeof viewAsLinkSchema>;
