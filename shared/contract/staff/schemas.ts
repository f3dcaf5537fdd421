import { z } from 'zod';
import { textField } from '../fields';
import { remoteNameField } from '../releases/schemas';

export const adminLinkSchema = z.object({ email: z.string(), url: z.string() });
export type AdminLink = z.infer<typeof adminLinkSchema>;

export const tokenRequestSchema = z.object({
  name: textField.min(1).default('unnamed'),
  remote: remoteNameField.optional(),
});

export const newTokenSchema = z.object({ id: z.int(), token: z.string() });
export type NewToken = z.infer<typeof newTokenSchema>;

export const listedTokenSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** Null for a token with an admin's rights. */
  remote: z.string().nullable(),
  createdAt: z.string(),
  revokedAt: z.string().nullable(),
});
export type ListedToken = z.infer<typeof listedTokenSchema>;
