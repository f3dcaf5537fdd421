import { z } from 'zod';

const fileName = z.string().regex(/^[\w-]+(\.[\w-]+)+$/, 'must be a plain file name');

/** `release.json`: what a build is, what it needs, and the hash of each of its files. */
export const releaseManifestSchema = z.object({
  format: z.literal(1),
  remote: z.string().regex(/^[a-z][a-z0-9-]*$/),
  id: z.string().regex(/^[a-zA-Z0-9][\w.-]*$/),
  /** The global under which the entry file registers itself; unique to the release. */
  container: z.string(),
  entry: fileName,
  /** The files that each exposed module needs before it can render. */
  exposes: z.record(z.string(), z.array(fileName)),
  /** Version ranges that the shell must satisfy. */
  requires: z.record(z.string(), z.string()),
  /** A shell's own versions of what remotes require. */
  provides: z.record(z.string(), z.string()),
  /** The modules that a shell mounts, and the paths at which it needs them at once. */
  mounts: z.array(z.object({ remote: z.string(), module: z.string(), paths: z.array(z.string()) })),
  /** Subresource Integrity hashes. */
  files: z.record(fileName, z.string()),
});

export type ReleaseManifest = z.infer<typeof releaseManifestSchema>;

export const liveReleaseSchema = z.object({
  id: z.string(),
  container: z.string(),
  /** A URL. */
  entry: z.string(),
});

export type LiveRelease = z.infer<typeof liveReleaseSchema>;
