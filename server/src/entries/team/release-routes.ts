import {
  deployCall,
  limits,
  listReleasesCall,
  promoteCall,
  rollBackCall,
  withdrawCall,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { serve } from '../../foundation/http/serve';
import { reportReleases } from '../../workflows/releases/report-releases';
import { withdraw } from '../../workflows/releases/withdraw';
import { staffOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { handleError } from '../../foundation/http/handle-error';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { badBuild, tooManyBytes } from '../../workflows/releases/build';
import { deploy } from '../../workflows/releases/deploy';
import { promote } from '../../workflows/releases/promote';
import { rollBack } from '../../workflows/releases/roll-back';

/** The files and their source maps in base64, and room for the manifest. */
const UPLOAD_BYTES = Math.ceil((limits.releaseBytes * 4) / 3) + limits.jsonBodyBytes;

/** Who is releasing this remote, if they may. */
function releaserOf(request: FastifyRequest, remote: string | undefined): string {
  const { caller } = request;
  if (caller?.kind !== 'deployer') return staffOf(request).name;
  if (caller.remote === remote) return caller.name;
  throw new Refusal(
    403,
    'INSUFFICIENT_PERMISSION',
    `This token can release only ${caller.remote}.`,
  );
}

function decode(files: Record<string, string>): Map<string, Buffer> {
  return new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, 'base64')]));
}

/** What teams and ops ask of the release store. */
export function teamReleaseRoutes(api: Api, context: Context): void {
  serve(api, listReleasesCall, async (request) => {
    const { caller, query } = request;
    const remote = query.remote ?? (caller?.kind === 'deployer' ? caller.remote : undefined);
    releaserOf(request, remote);
    return { data: await reportReleases(context, remote) };
  });

  serve(
    api,
    deployCall,
    {
      bodyLimit: UPLOAD_BYTES,
      errorHandler: (error, request, reply) =>
        handleError(error.statusCode === 413 ? tooManyBytes() : error, request, reply),
    },
    async (request) => {
      const { remote } = request.params;
      const { manifest, files, sourceMaps = {}, ...options } = request.body;
      const actor = releaserOf(request, remote);
      if (manifest.remote !== remote)
        throw badBuild(`This is a build of ${manifest.remote}, not of ${remote}.`);
      const build = { manifest, files: decode(files), sourceMaps: decode(sourceMaps) };
      return { data: await deploy(context, build, { actor, ...options }) };
    },
  );

  serve(api, promoteCall, async (request) => {
    const { remote } = request.params;
    return { data: await promote(context, remote, request.body, releaserOf(request, remote)) };
  });

  serve(api, withdrawCall, async (request) => {
    const { remote } = request.params;
    return { data: await withdraw(context, remote, releaserOf(request, remote)) };
  });

  serve(api, rollBackCall, async (request) => {
    const { remote } = request.params;
    return {
      data: await rollBack(context, remote, request.body, releaserOf(request, remote)),
    };
  });
}
