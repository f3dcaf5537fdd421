import { PREVIEW_PARAMETER, paths, type ReleaseManifest } from '@gangway/shared/contract';
import { addHours } from 'date-fns';
import { SignJWT, jwtVerify } from 'jose';
import type { Context } from '../context';

const PREVIEW_HOURS = 24;

// A key of its own, so that a preview link can never pass for an access token.
function signingKey({ settings }: Context): Uint8Array {
  return new TextEncoder().encode(`preview:${settings.secret}`);
}

/** The link names a stored release. Nothing in it can point a browser at a URL. */
export async function previewUrl(
  context: Context,
  { remote, id }: ReleaseManifest,
): Promise<string> {
  const token = await new SignJWT({ remote, id })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(addHours(context.now(), PREVIEW_HOURS))
    .sign(signingKey(context));
  return `${context.settings.publicUrl}${paths.firstBooking}?${PREVIEW_PARAMETER}=${token}`;
}

/** Undefined for a link that has expired or was not made here. */
export async function previewedRelease(
  context: Context,
  token: string | undefined,
): Promise<ReleaseManifest | undefined> {
  if (!token) return undefined;
  const options = { algorithms: ['HS256'], currentDate: context.now() };
  const link = await jwtVerify<{ remote: string; id: string }>(
    token,
    signingKey(context),
    options,
  ).catch(() => undefined);
  return link && context.releases.manifest(link.payload.remote, link.payload.id);
}
