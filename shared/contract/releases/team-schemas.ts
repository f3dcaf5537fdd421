import { z } from 'zod';
import {
  failureReportSchema,
  releaseIdField,
  releaseManifestSchema,
  remoteNameField,
} from './schemas';

const percent = 'must be a whole percentage from 1 to 99';

export const remoteParamsSchema = z.object({ remote: remoteNameField });

export const deploySchema = z
  .object({
    manifest: releaseManifestSchema,
    /** Each file's content, in base64. */
    files: z.record(z.string(), z.string()),
    preview: z.boolean().optional(),
    canary: z.int(percent).min(1, percent).max(99, percent).optional(),
  })
  .refine(({ preview, canary }) => !(preview && canary), 'Choose a preview or a canary, not both.');

export const promoteSchema = z.object({ id: releaseIdField });

export const rollbackSchema = z.object({ to: releaseIdField.optional() });

const pointerSchema = z.object({
  remote: z.string(),
  /** Null for a remote that is withdrawn, or has only been a preview or a canary. */
  live: z.string().nullable(),
  canary: z.object({ id: z.string(), percent: z.int() }).nullable(),
});

/** The response to a deploy, a promotion, a rollback or a withdrawal. */
export const releaseOutcomeSchema = pointerSchema.extend({
  /** The release that was deployed, promoted, returned to or taken away. */
  id: z.string(),
  /** False when everything already stood as asked. */
  changed: z.boolean(),
  previewUrl: z.string().optional(),
});

export type ReleaseOutcome = z.infer<typeof releaseOutcomeSchema>;

export const RELEASE_ACTIONS = [
  'bundle',
  'deploy',
  'preview',
  'canary',
  'promote',
  'rollback',
  'withdraw',
] as const;
export type ReleaseAction = (typeof RELEASE_ACTIONS)[number];

export const remoteReportSchema = pointerSchema.extend({
  /** Where a rollback, or a browser's fallback, would go: nearest first. */
  earlier: z.array(z.string()),
  stored: z.array(z.object({ id: z.string(), publishedAt: z.string(), isRolledBack: z.boolean() })),
  /** Latest first. */
  history: z.array(
    z.object({
      at: z.string(),
      actor: z.string(),
      action: z.enum(RELEASE_ACTIONS),
      id: z.string(),
      detail: z.string().nullable(),
    }),
  ),
  failures: z.array(
    failureReportSchema
      .pick({ id: true, kind: true })
      .extend({ message: z.string(), count: z.int(), firstAt: z.string(), lastAt: z.string() }),
  ),
});

export type RemoteReport = z.infer<typeof remoteReportSchema>;
