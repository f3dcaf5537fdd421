import { z } from 'zod';
import { releaseIdField, releaseManifestSchema, remoteNameField } from './schemas';
import { FAILURE_KINDS } from './reports';

const percent = 'must be a whole percentage from 1 to 99';

export const remoteParamsSchema = z.object({ remote: remoteNameField });

export const deploySchema = z
  .object({
    manifest: releaseManifestSchema,
    /** Each file's content, in base64. */
    files: z.record(z.string(), z.string()),
    /** By the name of its script. They are stored, and never served. */
    sourceMaps: z.record(z.string(), z.string()).optional(),
    preview: z.boolean().optional(),
    canary: z.int(percent).min(1, percent).max(99, percent).optional(),
  })
  .refine(({ preview, canary }) => !(preview && canary), 'Choose a preview or a canary, not both.');

export const promoteSchema = z.object({
  id: releaseIdField,
  /** Needed for a canary that ended itself. */
  force: z.boolean().optional(),
});

export const rollbackSchema = z.object({
  to: releaseIdField.optional(),
  /** The canary or the live release. With any other, nothing moves. */
  from: releaseIdField.optional(),
});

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
  warning: z.string().optional(),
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
  'stop',
] as const;
export type ReleaseAction = (typeof RELEASE_ACTIONS)[number];

/** Of the latest tabs of a release that guests are served, or of a canary that has ended itself. */
const releaseHealthSchema = z.object({
  id: z.string(),
  role: z.enum(['live', 'canary', 'stopped']),
  commit: z.string().nullable(),
  verdict: z.enum(['healthy', 'failing', 'not enough data']),
  /** With a session. Only these bear on the verdict. */
  tabs: z.int(),
  failedTabs: z.int(),
  signedOutTabs: z.int(),
  failedSignedOutTabs: z.int(),
  checkoutsOpened: z.int(),
  checkoutsPaid: z.int(),
});
export type ReleaseHealth = z.infer<typeof releaseHealthSchema>;

export const remoteReportSchema = pointerSchema.extend({
  /** A canary that ended itself, until someone deploys, promotes or rolls back. */
  stopped: z.object({ id: z.string(), reason: z.string() }).nullable(),
  health: z.array(releaseHealthSchema),
  /** Where a rollback, or a browser's fallback, would go: nearest first. */
  earlier: z.array(z.string()),
  stored: z.array(
    z.object({
      id: z.string(),
      publishedAt: z.string(),
      isRolledBack: z.boolean(),
      commit: z.string().nullable(),
    }),
  ),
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
    z.object({
      id: releaseIdField,
      kind: z.enum(FAILURE_KINDS),
      message: z.string(),
      /** A source file and line, if the failure had one. */
      place: z.string().nullable(),
      count: z.int(),
      firstAt: z.string(),
      lastAt: z.string(),
    }),
  ),
});

export type RemoteReport = z.infer<typeof remoteReportSchema>;
