import { PREVIEW_PARAMETER, paths, type ReleaseManifest } from '@gangway/shared/contract';
import { addHours } from 'date-fns';
import { signToken, tokenReader } from '../../foundation/signed-tokens';
import type { Context } from '../context';

const PREVIEW_HOURS = 24;

// A key of its own, so that a preview link can never pass for an access token.
function signingKey({ settings }: Context): string {
  return `preview:${settings.secret}`;
}

/** The link names a stored release. Nothing in it can point a browser at a URL. */
export function previewUrl(context: Context, { remote, id }: ReleaseManifest): string {
  const now = context.now();
  const token = signToken(signingKey(context), { remote, id }, now, addHours(now, PREVIEW_HOURS));
  return `${context.settings.publicUrl}${paths.firstBooking}?${PREVIEW_PARAMETER}=${token}`;
}

/** Undefined for a link that has expired or was not made here. */
export async function previewedRelease(
  context: Context,
  token: string | undefined,
): Promise<ReleaseManifest | undefined> {
  if (!token) return undefined;
  const link = tokenReader<{ remote: string; id: string }>(signingKey(context), context.now)(token);
  return link ? context.releases.manifest(link.remote, link.id) : undefined;
}
