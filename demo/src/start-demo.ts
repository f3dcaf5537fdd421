import {
  openContext,
  publishBundledBuilds,
  readLocalSettings,
  readSettings,
  startServer,
  type Database,
  type Environment,
} from '@gangway/server';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { devShellRoutes } from './dev-shell';
import { openInbox } from './inbox/inbox';
import { inboxRoutes } from './inbox/routes';
import { plainPageRoutes } from './plain-page';
import { repointLinks } from './seed/repoint-links';
import { seedDemo } from './seed/seed';
import { startStripeSimulator } from './stripe';
import { simulatorRoutes } from './stripe/portal-routes';

/** Kept, so that guests stay signed in across a restart. */
async function demoSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, 'demo-secret');
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) await writeFile(file, randomBytes(32).toString('hex'), { mode: 0o600 });
  return readFile(file, 'utf8');
}

/** The real server, pointed by its settings at local stand-ins. Without builds, it is the API alone. */
export async function startDemo(
  env: Environment,
  { servesBuilds = true }: { servesBuilds?: boolean } = {},
): Promise<{ url: string; db: Database; stop: () => Promise<void> }> {
  const { port, dataDir } = readLocalSettings(env);
  const secret = await demoSecret(dataDir);
  const inbox = await openInbox(dataDir);
  const webhookUrl = `http://127.0.0.1:${port}/v2/stripe/webhook`;
  const stripe = await startStripeSimulator({ dataDir, webhookUrl });
  const settings = readSettings({
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    GANGWAY_SECRET: secret,
    LOG_LEVEL: 'warn',
    ...env,
    // Its passwords are public, so the demo is never offered to the network.
    HOST: '127.0.0.1',
    SMTP_URL: inbox.smtpUrl,
    ...stripe.env,
  });

  const context = await openContext(settings, { purpose: 'demo' });
  await Promise.all([servesBuilds && publishBundledBuilds(context), seedDemo(context)]);
  await repointLinks(context);
  const server = await startServer(context, (api) => {
    inboxRoutes(api, inbox);
    plainPageRoutes(api);
    devShellRoutes(api);
    simulatorRoutes(api, stripe);
  });

  return {
    url: settings.publicUrl,
    db: context.db,
    stop: async () => {
      await server.stop();
      await inbox.close();
      await stripe.close();
    },
  };
}
