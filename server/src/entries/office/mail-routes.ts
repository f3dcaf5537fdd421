import { getMailBacklogCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { mailBacklog } from '../../workflows/mail-delivery/backlog';

export function mailRoutes(api: Api, { db }: Context): void {
  serve(api, getMailBacklogCall, async () => ({ data: await mailBacklog(db) }));
}
