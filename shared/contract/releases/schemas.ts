import { z } from 'zod';
import { textField } from '../fields';
import { remotePagesSchema } from './page-schemas';
import { FAILURE_KINDS, USE_KINDS } from './reports';

const fileName = z
  .string()
  .max(200)
  .regex(/^[\w-]+(\.[\w-]+)+$/, 'must be a plain file name, with no folder');

export const remoteNameField = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be a name in lower case, such as payments');

export const releaseIdField = z.string().regex(/^[a-zA-Z0-9][\w.-]{0,79}$/, 'is not a release id');

/** `release.json`: what a build is, what it needs, and the hash of each of its files. */
export const releaseManifestSchema = z.object({
  /** 2 may have `pages` and `calls`, which a reader of 1 would drop without a word. */
  format: z.literal([1, 2]),
  remote: remoteNameField,
  id: releaseIdField,
  /** What was checked out when it was built. It is no part of what the id stands for. */
  commit: z
    .string()
    .regex(/^[0-9a-f]{7,64}$/)
    .optional(),
  /** The global under which the entry file registers itself; unique to the release. */
  container: z.string().regex(/^\w{1,130}$/),
  entry: fileName,
  /** The files that each exposed module needs before it can render. */
  exposes: z.record(textField, z.array(fileName)),
  /** Version ranges that the shell must satisfy. */
  requires: z.record(textField, textField),
  /** A shell's own versions of what remotes require. */
  provides: z.record(textField, textField),
  /** Without it, the remote has its standing pages. */
  pages: remotePagesSchema.optional(),
  /** What it needs of the server, such as `GET /v2/gv/summary`. */
  calls: z.array(z.string().max(200)).max(500).optional(),
  /** Those that it can show. Without it, the first fourteen. */
  currencies: z.array(z.string().length(3)).max(500).optional(),
  /** The modules that a shell mounts by name. Only a shell of format 1 has pages among them. */
  mounts: z.array(
    z.object({
      remote: remoteNameField,
      module: textField,
      paths: z.array(z.string().regex(/^\/$|^(\/([\w-]+|:[a-zA-Z]+))+$/)),
    }),
  ),
  /** Subresource Integrity hashes. */
  files: z.record(fileName, z.string(), {
    error: (issue) =>
      issue.code === 'invalid_key' ? 'must be a plain file name, with no folder' : undefined,
  }),
});

export type ReleaseManifest = z.infer<typeof releaseManifestSchema>;

/** What a browser needs to load a release. */
export const liveReleaseSchema = z.object({
  id: z.string(),
  container: z.string(),
  /** A URL. */
  entry: z.string(),
  integrity: z.string(),
  pages: remotePagesSchema.optional(),
  /** Those that it speaks besides English. */
  languages: z.array(z.string()).optional(),
  /** Without it, the release expects the shell to have loaded the federation runtime. */
  isStandalone: z.boolean().optional(),
});

export type LiveRelease = z.infer<typeof liveReleaseSchema>;

export const releaseMapSchema = z.record(z.string(), liveReleaseSchema);

export const tabQuerySchema = z.object({
  /** The release of the shell that the tab is running. */
  shell: releaseIdField,
  /** The containers, with commas between, of releases that have failed in the tab. */
  skip: z.string().optional(),
  preview: z.string().optional(),
});

export const tabReleasesSchema = z.object({
  releases: releaseMapSchema,
  /** Null without a preview link, or once it has expired. */
  preview: z.object({ remote: z.string(), id: z.string() }).nullable(),
});

export type TabReleases = z.infer<typeof tabReleasesSchema>;

export const failureReportSchema = z.object({
  remote: remoteNameField,
  id: releaseIdField,
  /** A file that fails its integrity check looks, to a page, like one that did not load. */
  kind: z.enum(['load', 'timeout', 'render']),
  message: textField,
});

export type FailureReport = z.infer<typeof failureReportSchema>;

const tabEventSchema = z.object({
  remote: remoteNameField,
  id: releaseIdField,
  kind: z.enum([...USE_KINDS, ...FAILURE_KINDS]),
  message: textField.optional(),
  /** Where in the release it failed, innermost first, such as `Checkout.js:1:3724`. */
  frames: z.array(z.string().max(250)).max(5).optional(),
  /** The shell's id, if a remote's failure came from inside the platform or React. */
  withinShell: releaseIdField.optional(),
  /** Tells one checkout of the tab from another. */
  checkout: z.string().max(8).optional(),
});
export type TabEvent = z.infer<typeof tabEventSchema>;

export const tabReportSchema = z.object({
  /** Random, and new with each page load. */
  tab: z.string().regex(/^\w{1,20}$/),
  events: z.array(tabEventSchema).max(2),
});
export type TabReport = z.infer<typeof tabReportSchema>;

/** The hash of each file, by its URL. */
export const offlineFilesSchema = z.record(z.string(), z.string());
