import { freePort } from '@gangway/server/testing';
import { test as plainTest } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { GANGWAY, runGangway } from './demo';
import { expect, test } from './fixtures';

const PRODUCTION = {
  PUBLIC_URL: 'https://guests.example.com',
  GANGWAY_SECRET: 'a secret that is only used by the tests',
  // Never contacted: these tests queue no mail.
  SMTP_URL: 'smtp://127.0.0.1:2525',
};

const oneLine = (cause: string) => expect.stringMatching(new RegExp(`^gangway: .*${cause}.*\n$`));

plainTest('every command explains itself, and fails with a one-line cause', async () => {
  for (const command of ['demo', 'serve', 'import', 'view-as', 'admin create', 'token revoke']) {
    const { code, stdout } = await runGangway({}, ...command.split(' '), '--help');
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: gangway ${command}`)]);
  }
  expect(await runGangway({}, 'sail')).toMatchObject({
    code: 1,
    stderr: oneLine('unknown command'),
  });
  expect(await runGangway({}, 'serve')).toMatchObject({
    code: 1,
    stderr: oneLine('PUBLIC_URL is missing; GANGWAY_SECRET is missing; SMTP_URL is missing'),
  });
  const nobodyHome = { PORT: String(await freePort()), GANGWAY_TOKEN: 'any' };
  const { code, stdout } = await runGangway(nobodyHome, 'view-as', 'AZ-1', '--json');
  expect([code, JSON.parse(stdout).error]).toEqual([
    1,
    expect.stringContaining('No server answers'),
  ]);
});

plainTest(
  '`serve` starts empty, with no demo, and an admin can be made',
  async ({ request }, testInfo) => {
    const PORT = String(await freePort());
    const env = { ...PRODUCTION, PORT, GANGWAY_DATA_DIR: testInfo.outputPath('data') };
    const url = `http://127.0.0.1:${PORT}`;
    const server = spawn(process.execPath, [GANGWAY, 'serve'], { env });
    let log = '';
    server.stdout.on('data', (text) => (log += text));
    try {
      await expect.poll(() => log, { timeout: 90_000 }).toContain('Server listening');
      expect(log).toContain('never syncs to disk');
      expect((await request.get(`${url}/healthz`)).status()).toBe(200);
      expect((await request.get(`${url}/demo/inbox.json`)).status()).toBe(404);
      const signIn = (email: string, password: string) =>
        request.post(`${url}/v2/gv/login`, { data: { email, password } });
      expect((await signIn('admin@example.com', 'sail-away')).status()).toBe(400);

      const link = new URL((await runGangway(env, 'admin', 'create', 'Ops@Example.com')).stdout);
      expect(link.origin + link.pathname).toBe('https://guests.example.com/auth/set-password');
      const data = { ...Object.fromEntries(link.searchParams), newPassword: 'harbour master' };
      await request.post(`${url}/reset-password`, { data });
      expect((await signIn('ops@example.com', 'harbour master')).status()).toBe(200);
    } finally {
      server.kill('SIGTERM');
    }
    expect(await once(server, 'close')).toEqual([0, null]);
  },
);

test('a data folder serves one process at a time, and a killed one does not block it', async ({
  demo,
}) => {
  const env = { ...demo.env, PORT: String(await freePort()) };
  expect(await runGangway(env, 'demo')).toMatchObject({
    code: 1,
    stderr: oneLine('Another Gangway is using'),
  });

  await demo.stop('SIGKILL');
  expect(await runGangway({ ...env, ...PRODUCTION }, 'serve')).toMatchObject({
    code: 1,
    stderr: oneLine('holds demo accounts'),
  });
  await demo.launch();
  expect((await demo.booking('lead@example.com', 'AZ-1001')).total_cost).toBe(3200);
});

test('a file with an unreadable amount changes nothing, and says where it is', async ({ demo }) => {
  const { code, stdout, stderr } = await demo.importFile(
    'bookings.csv',
    `reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost
AZ-8001,AZ,Split to Dubrovnik,2039-06-18,7,Ann,Lee,ann@example.com,2,EUR,1500
AZ-8002,AZ,Split to Dubrovnik,2039-06-18,7,Bo,Ek,bo@example.com,2,EUR,tbc`,
  );
  expect([code, stderr]).toEqual([1, oneLine('')]);
  expect(stdout + stderr).toMatch(/row 3.*total_cost.*tbc/i);
  expect(await demo.gangway('view-as', 'AZ-8001')).toMatchObject({
    code: 1,
    stderr: oneLine('There is no booking AZ-8001'),
  });
});

test('a token works until it is revoked', async ({ demo }) => {
  const { id, token } = JSON.parse((await demo.gangway('token', 'create', '--json')).stdout);
  const viewAs = () =>
    runGangway({ GANGWAY_URL: demo.url, GANGWAY_TOKEN: token }, 'view-as', 'AZ-1001');
  expect((await viewAs()).stdout).toContain(`${demo.url}/vp/`);

  await demo.gangway('token', 'revoke', String(id));
  expect(await viewAs()).toMatchObject({ code: 1, stderr: oneLine('does not accept the token') });
});
