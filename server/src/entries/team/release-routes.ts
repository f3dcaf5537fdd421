import {
  dataSchema,
  deploySchema,
  limits,
  promoteSchema,
  releaseOutcomeSchema,
  remoteParamsSchema,
  remoteReportSchema,
  rollbackSchema,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { handleError } from '../../foundation/http/handle-error';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { badBuild, tooManyBytes } from '../../workflows/releases/build';
import { deploy } from '../../workflows/releases/deploy';
import { promote } from '../../workflows/releases/promote';
import { reportReleases } from '../../records/releases/report-releases';
import { rollBack } from '../../workflows/releases/roll-back';

const config = { allow: ['admin', 'deployer'] } as const;
const response = { 200: dataSchema(releaseOutcomeSchema) };

/** The files in base64, and room for the manifest. */
const UPLOAD_BYTES = Math.ceil((limits.releaseBytes * 4) / 3) + limits.jsonBodyBytes;

/** Who is releasing this remote, if they may. */
function releaserOf(request: FastifyRequest, remote: string | undefined): string {
  const { caller } = request;
  if (caller?.kind !== 'deployer') return adminOf(request).name;
  if (caller.remote === remote) return caller.name;
  throw new Refusal(
    403,
    'INSUFFICIENT_PERMISSION',
    `This token can release only ${caller.remote}.`,
  );
}

/** What teams and ops ask of the release store. */
export function teamReleaseRoutes(api: Api, context: Context): void {
  api.get(
    '/v2/releases',
    {
      config,
      schema: {
        summary: 'What is live, who did what, and the failures that browsers reported',
        querystring: remoteParamsSchema.partial(),
        response: { 200: dataSchema(z.array(remoteReportSchema)) },
      },
    },
    async (request) => {
      const { caller, query } = request;
      const remote = query.remote ?? (caller?.kind === 'deployer' ? caller.remote : undefined);
      releaserOf(request, remote);
      return { data: await reportReleases(context.db, remote) };
    },
  );

  api.post(
    '/v2/releases/:remote',
    {
      config,
      bodyLimit: UPLOAD_BYTES,
      errorHandler: (error, request, reply) =>
        handleError(error.statusCode === 413 ? tooManyBytes() : error, request, reply),
      schema: {
        summary: 'Upload a build, and make it live, a canary or a preview',
        params: remoteParamsSchema,
        body: deploySchema,
        response,
      },
    },
    async (request) => {
      const { remote } = request.params;
      const { manifest, files, ...options } = request.body;
      const actor = releaserOf(request, remote);
      if (manifest.remote !== remote)
        throw badBuild(`This is a build of ${manifest.remote}, not of ${remote}.`);
      const decoded = Object.entries(files).map(
        ([name, text]) => [name, Buffer.from(text, 'base64')] as const,
      );
      return {
        data: await deploy(context, { manifest, files: new Map(decoded) }, { actor, ...options }),
      };
    },
  );

  api.post(
    '/v2/releases/:remote/promote',
    {
      config,
      schema: {
        summary: 'Make a stored release live for everyone',
        params: remoteParamsSchema,
        body: promoteSchema,
        response,
      },
    },
    async (request) => {
      const { remote } = request.params;
      return { data: await promote(context, remote, request.body.id, releaserOf(request, remote)) };
    },
  );

  api.post(
    '/v2/releases/:remote/rollback',
    {
      config,
      schema: {
        summary: 'End the canary, or return to an earlier release',
        params: remoteParamsSchema,
        body: rollbackSchema,
        response,
      },
    },
    async (request) => {
      const { remote } = request.params;
      return {
        data: await rollBack(context, remote, request.body.to, releaserOf(request, remote)),
      };
    },
  );
}
