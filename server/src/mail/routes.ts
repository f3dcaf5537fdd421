import { MAIL_BACKLOG_PATH, dataSchema, mailBacklogSchema } from '@gangway/shared/contract';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { mailBacklog } from './backlog';

export function mailRoutes(api: Api, { db }: Portal): void {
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
