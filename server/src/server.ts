import { createApp } from './app';
import { writeAdminToken } from './auth/admin-token-file';
import { sweepExpired } from './auth/sweep-expired';
import type { Api } from './http/api';
import { startMailDelivery } from './mail/delivery';
import { startReminders } from './notifications/queue-reminders';
import { startReconciler } from './payments/reconciler';
import type { Portal } from './portal';

export interface RunningServer {
  /** Finishes the requests and mail under way, then closes the portal. */
  stop: () => Promise<void>;
}

const SWEEP_INTERVAL_MS = 60 * 60 * 1000;
const DRAIN_LIMIT_MS = 10_000;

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
  const deadline = setTimeout(() => api.server.closeAllConnections(), DRAIN_LIMIT_MS);
  await api.close();
  clearInterval(reaper);
  clearTimeout(deadline);
}

export async function startServer(
  portal: Portal,
  addRoutes?: (api: Api) => void,
): Promise<RunningServer> {
  await writeAdminToken(portal);
  const api = await createApp(portal);
  addRoutes?.(api);
  await listen(api, portal);

  const delivery = startMailDelivery(portal);
  const reconciler = startReconciler(portal);
  const reminders = startReminders(portal);
  const sweeper = setInterval(() => {
    sweepExpired(portal).catch((err: unknown) => portal.log.warn({ err }, 'sweep failed'));
  }, SWEEP_INTERVAL_MS);

  return {
    stop: async () => {
      clearInterval(sweeper);
      await Promise.all([drain(api), delivery.stop(), reconciler.stop(), reminders.stop()]);
      await portal.close();
    },
  };
}
