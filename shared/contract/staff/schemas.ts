import { z } from 'zod';
import { STAFF_ROLES } from '../../domain';
import { codeField } from '../accounts/schemas';
import { emailField, textField } from '../fields';
import { remoteNameField } from '../releases/schemas';

export const adminLinkSchema = z.object({ email: z.string(), url: z.string() });
export type AdminLink = z.infer<typeof adminLinkSchema>;

export const tokenRequestSchema = z.object({
  name: textField.min(1).default('unnamed'),
  remote: remoteNameField.optional(),
  role: z.enum(STAFF_ROLES).optional().describe('Admin, unless given'),
});

export const newTokenSchema = z.object({ id: z.int(), token: z.string() });
export type NewToken = z.infer<typeof newTokenSchema>;

export const listedTokenSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** Null for a token with the rights of its `role`. */
  remote: z.string().nullable(),
  role: z.enum(STAFF_ROLES).optional(),
  createdAt: z.string(),
  revokedAt: z.string().nullable(),
});
export type ListedToken = z.infer<typeof listedTokenSchema>;

export const newStaffSchema = z.object({ email: emailField, role: z.enum(STAFF_ROLES).optional() });
export type NewStaff = z.infer<typeof newStaffSchema>;

export const staffMemberSchema = z.object({
  email: z.string(),
  role: z.enum(STAFF_ROLES),
  status: z.enum(['invited', 'active', 'disabled']),
  hasAuthenticator: z.boolean(),
  lastLoginAt: z.string().nullable(),
  /** Those that they made and that are still in force. Disabling someone revokes none. */
  tokens: z.array(listedTokenSchema),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffChangeSchema = z.strictObject({
  role: z.enum(STAFF_ROLES).optional(),
  isDisabled: z.boolean().optional(),
  hasAuthenticator: z
    .literal(false)
    .optional()
    .describe('Removes the app, for someone who has lost it'),
});
export type StaffChange = z.infer<typeof staffChangeSchema>;

export const staffPolicySchema = z.object({ requiresAuthenticator: z.boolean() });

export const ownAccountSchema = staffPolicySchema.extend({
  name: z.string(),
  hasAuthenticator: z.boolean(),
  recoveryCodesLeft: z.int(),
});
export type OwnAccount = z.infer<typeof ownAccountSchema>;

export const authenticatorSetupSchema = z.object({
  secret: z.string(),
  qrCode: z.string().describe('A data: URI'),
});
export type AuthenticatorSetup = z.infer<typeof authenticatorSetupSchema>;

export const codeBodySchema = z.object({ code: codeField });

export const recoveryCodesSchema = z.array(z.string());
