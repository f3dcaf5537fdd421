import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Portal } from '../portal';
import type { Api } from './api';

export function healthRoutes(api: Api, { db }: Portal): void {
  api.get(
    '/healthz',
    {
      config: { allow: 'anyone' },
      schema: {
        summary: 'Answers 200 while the portal can serve guests',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await db.execute(sql`select 1`);
      return { status: 'ok' } as const;
    },
  );
}
