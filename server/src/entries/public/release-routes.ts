import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { reporterFinder } from '../../workflows/accounts/identify-reporter';
import { recordFailure, recordReport } from '../../workflows/releases/record-report';
import { tokenOf } from '../access/access';
import {
  liveReleasesCall,
  reportFailureCall,
  reportTabCall,
  tabReleasesCall,
  textField,
} from '@gangway/shared/contract';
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
import { sendSmallest } from './send-smallest';

const config = { allow: 'anyone' } as const;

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

  const findReporter = reporterFinder(context);
  serve(api, reportTabCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    const token = tokenOf(request);
    await recordReport(context, request.body, token && (await findReporter(token)));
    return DONE;
  });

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
      });
      return sendSmallest(reply, file);
    },
  );
}
