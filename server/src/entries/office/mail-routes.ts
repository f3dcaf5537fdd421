import { MAIL_BACKLOG_PATH, dataSchema, mailBacklogSchema } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { mailBacklog } from '../../workflows/mail-delivery/backlog';

export function mailRoutes(api: Api, { db }: Context): void {
  api.get(
    MAIL_BACKLOG_PATH,
    {
      config: { allow: ['admin'] },
      schema: {
        summary: 'The mail that is waiting, late or given up',
        response: { 200: dataSchema(mailBacklogSchema) },
      },
    },
    async () => ({ data: await mailBacklog(db) }),
  );
}
