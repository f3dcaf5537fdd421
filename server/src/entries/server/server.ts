import { createApp } from './app';
import { writeAdminToken } from '../../workflows/staff/admin-token-file';
import { startChores, type Rest } from '../chores/chores';
import { endsWithin } from '../../foundation/ends-within';
import type { Api } from '../../foundation/http/api';
import { startMailDelivery } from '../../workflows/mail-delivery/delivery';
import type { Context } from '../../workflows/context';

export interface RunningServer {
  /** Gives the requests and mail under way a while to finish, then closes the portal. */
  stop: () => Promise<void>;
}

/** Leaves a moment to close the database before the process has to exit. */
const DRAIN_LIMIT_MS = 9000;

async function listen(api: Api, { settings: { host, port } }: Context): Promise<void> {
  try {
    await api.listen({ host, port });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use. Set PORT to another.`, { cause });
  }
}

async function drain(api: Api): Promise<void> {
  // Keep-alive connections whose request ends after close() began would otherwise linger.
  const reaper = setInterval(() => api.server.closeIdleConnections(), 50);
  await api.close();
  clearInterval(reaper);
}

export async function startServer(
  context: Context,
  addRoutes?: (api: Api) => void,
  rest?: Rest,
): Promise<RunningServer> {
  await writeAdminToken(context);
  const api = await createApp(context);
  addRoutes?.(api);
  await listen(api, context);

  const delivery = startMailDelivery(context);
  const chores = startChores(context, rest);

  return {
    stop: async () => {
      const finishing = Promise.all([drain(api), delivery.stop(), chores.stop()]);
      if (!(await endsWithin(DRAIN_LIMIT_MS, finishing))) {
        context.log.warn('stopping with work unfinished');
        api.server.closeAllConnections();
      }
      await context.close();
    },
  };
}
