import { createApp } from './app';
import { writeAdminToken } from './auth/admin-token-file';
import { startChores, type Rest } from './chores';
import { endsWithin } from './ends-within';
import type { Api } from './http/api';
import { startMailDelivery } from './mail/delivery';
import type { Portal } from './portal';

export interface RunningServer {
  /** Gives the requests and mail under way a while to finish, then closes the portal. */
  stop: () => Promise<void>;
}

/** Leaves a moment to close the database before the process has to exit. */
const DRAIN_LIMIT_MS = 9000;

async function listen(api: Api, { settings: { host, port } }: Portal): Promise<void> {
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
  portal: Portal,
  addRoutes?: (api: Api) => void,
  rest?: Rest,
): Promise<RunningServer> {
  await writeAdminToken(portal);
  const api = await createApp(portal);
  addRoutes?.(api);
  await listen(api, portal);

  const delivery = startMailDelivery(portal);
  const chores = startChores(portal, rest);

  return {
    stop: async () => {
      const finishing = Promise.all([drain(api), delivery.stop(), chores.stop()]);
      if (!(await endsWithin(DRAIN_LIMIT_MS, finishing))) {
        portal.log.warn('stopping with work unfinished');
        api.server.closeAllConnections();
      }
      await portal.close();
    },
  };
}
