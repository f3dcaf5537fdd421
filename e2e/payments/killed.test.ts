import { openPortal, readSettings } from '@gangway/server';
import {
  addBooking,
  addUser,
  freePort,
  startMailRelay,
  startPostgres,
} from '@gangway/server/testing';
import { afterAll, expect, test } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { GANGWAY } from '../demo';
import { Guest, startStripe } from './till';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

async function serve(env) {
  const child = spawn(process.execPath, [GANGWAY, 'serve'], { env });
  const kill = async () => child.kill('SIGKILL') && (await once(child, 'close'));
  cleanUps.push(kill);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await new Promise((resolve, reject) => {
    child.once('close', () => reject(new Error(`The server did not start: ${errors}`)));
    createInterface(child.stdout).on('line', (line) => line.includes('listening') && resolve());
  });
  return kill;
}

function callsTo(url) {
  return async (request, { token, body }) => {
    const [method, path] = request.split(' ');
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  };
}

test('a server killed just after the charge records it once on restart, and sends the receipt', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-killed-'));
  // Stripe is given no webhook address, so the server has to find out for itself.
  const [postgres, relay, stripe, port] = await Promise.all([
    startPostgres(),
    startMailRelay(),
    startStripe(),
    freePort(),
  ]);
  cleanUps.push(() => rm(dataDir, { recursive: true }), postgres.remove, relay.close, stripe.close);
  const env = {
    ...stripe.env,
    PORT: String(port),
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    DATABASE_URL: await postgres.createDatabase(),
    GANGWAY_DATA_DIR: dataDir,
    GANGWAY_SECRET: 'a secret that is only used by the tests',
    SMTP_URL: relay.url,
  };
  // Only for writing the fixtures: it neither reconciles nor sends mail.
  const portal = await openPortal(readSettings(env), { purpose: 'production' });
  cleanUps.push(portal.close);
  const server = { portal, call: callsTo(env.PUBLIC_URL) };
  const user = await addUser(server);
  const lead = new Guest(server, user, await addBooking(server, { lead: user }));

  const kill = await serve(env);
  const selection = await lead.start(500);
  stripe.stall('paymentIntents.confirm', { when: 'after' });
  const submitted = lead.submit(selection).catch(() => 'no answer');
  await stripe.stalled('paymentIntents.confirm');
  await kill();
  stripe.resume();
  expect(await submitted).toBe('no answer');
  expect(await lead.letters()).toEqual([]);

  await serve(env);
  expect((await relay.nextTo(user.email)).text).toContain('Total paid: €500.00');
  expect((await lead.submit(selection)).body.data.success).toBe(true);
  expect(stripe.intents()).toMatchObject([{ amount: 50_000, status: 'succeeded' }]);
  expect(await lead.lines()).toEqual(['payment trip 500']);
  expect(await lead.letters()).toEqual(['payment-receipt']);
}, 120_000);
