import { liveReleaseSchema, textField } from '@gangway/shared/contract';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { CACHE_FOR_EVER, INERT_FILE_POLICY, type Api } from '../http/api';
import { notFound } from '../http/refusal';
import type { Portal } from '../portal';
import { fileTypeOf } from './file-types';
import { toLiveMap } from './release-store';

const config = { allow: 'anyone' } as const;

export function releaseRoutes(api: Api, { releases }: Portal): void {
  api.get(
    '/releases/live.json',
    {
      config,
      schema: {
        summary: 'The live release of the shell and of each remote',
        response: { 200: z.record(z.string(), liveReleaseSchema) },
      },
    },
    async () => toLiveMap(await releases.live()),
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
    async (request, reply) => {
      const { remote, id, name } = request.params;
      const type = fileTypeOf(name);
      const file = type && (await releases.file(remote, id, name));
      if (!type || !file) throw notFound();

      reply.type(type.contentType).headers({
        'cache-control': CACHE_FOR_EVER,
        'content-security-policy': INERT_FILE_POLICY,
        vary: 'accept-encoding',
      });
      const accepted = new Negotiator(request.raw).encodings(['br', 'gzip']);
      for (const [encoding, body] of [
        ['br', file.brotli],
        ['gzip', file.gzip],
      ] as const) {
        if (body && accepted.includes(encoding)) {
          return reply.header('content-encoding', encoding).send(body);
        }
      }
      return reply.send(file.content);
    },
  );
}
