import {
  liveReleasesCall,
  reportFailureCall,
  tabReleasesCall,
  textField,
} from '@gangway/shared/contract';
import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { CACHE_FOR_EVER, INERT_FILE_POLICY, type Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { browserIdOf } from './browser-id';
import { SHELL } from '../../workflows/releases/build';
import { chooseRemotes, toReleaseMap } from '../../workflows/releases/choose-releases';
import { fileTypeOf } from '../../workflows/releases/file-types';
import { mismatches } from '../../workflows/releases/gate';
import { previewedRelease } from '../../workflows/releases/preview-links';
import { recordFailure } from '../../workflows/releases/record-failure';
import type { ReleaseFile } from '../../records/releases/release-store';

const config = { allow: 'anyone' } as const;

function sendSmallest(reply: FastifyReply, { brotli, gzip, content }: ReleaseFile) {
  const accepted = new Negotiator(reply.request.raw).encodings(['br', 'gzip']);
  if (brotli && accepted.includes('br')) return reply.header('content-encoding', 'br').send(brotli);
  if (gzip && accepted.includes('gzip')) return reply.header('content-encoding', 'gzip').send(gzip);
  return reply.send(content);
}

/** What browsers ask of the release store. */
export function releaseRoutes(api: Api, context: Context): void {
  const { releases } = context;

  serve(api, liveReleasesCall, async () => {
    const live = (await releases.pointers()).flatMap(({ remote, releaseId }) =>
      releaseId ? [releases.manifest(remote, releaseId)] : [],
    );
    return toReleaseMap((await Promise.all(live)).filter((manifest) => manifest !== undefined));
  });

  serve(api, tabReleasesCall, async ({ query }, reply) => {
    const shell = await releases.manifest(SHELL, query.shell);
    if (!shell) throw notFound();
    const failed = query.skip?.split(',');
    const chosen = await chooseRemotes(releases, shell, browserIdOf(reply), failed);
    const linked = await previewedRelease(context, query.preview);
    const fits = linked && (linked.remote === SHELL || mismatches(shell, linked).length === 0);
    const preview = fits ? linked : undefined;
    return {
      releases: toReleaseMap(preview ? [...chosen, preview] : chosen),
      preview: preview ? { remote: preview.remote, id: preview.id } : null,
    };
  });

  serve(
    api,
    reportFailureCall,
    { rateLimit: { max: 30, timeWindow: '1 minute' } },
    async ({ body }) => {
      await recordFailure(context, body);
      return DONE;
    },
  );

  api.get(
    '/releases/:remote/:id/:name',
    {
      config,
      schema: {
        summary: 'A file of a release',
        params: z.object({ remote: textField, id: textField, name: textField }),
      },
    },
    async ({ params: { remote, id, name } }, reply) => {
      const type = fileTypeOf(name);
      const file = type && (await releases.file(remote, id, name));
      if (!type || !file) throw notFound();

      reply.type(type.contentType).headers({
        'cache-control': CACHE_FOR_EVER,
        'content-security-policy': INERT_FILE_POLICY,
        // Ignored for what a page loads, and makes a download of what someone opens.
        'content-disposition': 'attachment',
        vary: 'accept-encoding',
      });
      return sendSmallest(reply, file);
    },
  );
}
