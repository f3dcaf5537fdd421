import { afterAll, beforeAll, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installDir } from '../../foundation/install-dir';
import { officeOf } from '../../testing/office';
import { addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const example = (name) => join(installDir, 'docs', 'examples', name);

function gangwayImport(...args) {
  const env = { ...process.env, GANGWAY_URL: server.url, GANGWAY_TOKEN: server.adminToken };
  const command = ['--import', 'tsx', 'bin/main.ts', 'import', ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { env, cwd: installDir }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, cause: stderr.trim().split('\n').at(-1) }),
    );
  });
}

async function scratchFile(name, text) {
  const path = join(server.context.settings.dataDir, name);
  await writeFile(path, text);
  return path;
}

test('the office imports the example catalogue, then the example bookings in both formats', async () => {
  expect((await gangwayImport(example('catalogue.json'))).stdout).toContain('1 brand (1 new)');
  const { logoImage } = await server.context.db.query.brands.findFirst();
  const logo = await server.call(`GET /brand-images/${logoImage}`);
  expect(logo.text).toBe(await readFile(example('logo.svg'), 'utf8'));

  const fromXlsx = await gangwayImport(example('bookings.xlsx'), '--json', '--no-mail');
  expect(JSON.parse(fromXlsx.stdout)).toMatchObject({ created: 3, newDepartures: 2, mails: 0 });
  const fromCsv = await gangwayImport(example('bookings.csv'));
  expect(fromCsv.stdout).toContain('3 bookings: 0 new, 0 changed, 3 unchanged.');
});

test('row errors end the command with a one-line cause, and are listed as JSON', async () => {
  const text = (await readFile(example('bookings.csv'), 'utf8')).replace('2595.60', 'tbc');
  const { code, stdout, cause } = await gangwayImport(await scratchFile('a.csv', text), '--json');

  expect([code, cause]).toEqual([1, expect.stringMatching(/^gangway: Nothing was imported\. Row/)]);
  expect(JSON.parse(stdout).errors).toContainEqual({
    row: 3,
    column: 'total_cost',
    cause: '"tbc" is not an amount.',
  });
});

test('a catalogue may start with a BOM, and its faults are located', async () => {
  const broken = await scratchFile('a.json', '\ufeff{\n  "brands": [\n    { "abbr" "X" }]}');
  const misspelt = await scratchFile('b.json', '\ufeff{ "brand": [] }');

  expect((await gangwayImport(broken)).cause).toContain('at line 3, column 14: colon expected');
  expect((await gangwayImport(misspelt)).cause).toContain('brand: Unknown key.');
});

test('a file that is not Unicode shows its accented names, which --encoding puts right', async () => {
  const inCroatian = async (name, from, to) => {
    const text = (await readFile(example(name), 'utf8')).replace(from, to);
    return scratchFile(name, iconv.encode(text, 'windows-1250'));
  };
  const bookings = await inCroatian('bookings.csv', ',Tom,', ',Krešimir Ćiro,');
  const catalogue = await inCroatian(
    'catalogue.json',
    /"logo":.*\n.*"background.svg"/,
    '"guide_label": "Jedrenje Brač"',
  );
  const read = async (...args) => (await gangwayImport(...args, '--dry-run')).stdout;

  expect(await read(bookings)).toMatch(/read as windows-1252, .*Krešimir Æiro.*\n.*--encoding/);
  expect(await read(bookings, '--encoding', 'cp1250')).toMatch(/windows-1250, .*Krešimir Ćiro/);
  expect(await read(catalogue, '--encoding', 'cp1250')).toMatch(/windows-1250, .*Brač/);
});

test('an upload gets plain JSON unless it asks for progress, and only from an admin', async () => {
  const upload = (token, body) =>
    fetch(`${server.url}/v2/office/imports/bookings?dryRun=true`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'text/plain' },
      body,
    });
  const text = (await readFile(example('bookings.csv'), 'utf8')).replace('tom@', 'tom');
  const refused = await upload(server.adminToken, text);

  expect(refused.status).toBe(400);
  expect((await refused.json()).errors).toContainEqual(
    expect.objectContaining({ row: 3, column: 'email' }),
  );
  expect((await upload(await tokenOf(server, await addUser(server)), text)).status).toBe(403);
});

test('a conflict goes to the side that the flag names, and the command says so', async () => {
  const text = await readFile(example('bookings.csv'), 'utf8');
  const { reference } = await server.context.db.query.bookings.findFirst({
    where: (booking, { eq }) => eq(booking.total, 259_560),
  });
  await officeOf(server, { reference }).change({ total: 2500 });
  const file = await scratchFile('c.csv', text.replace('2595.60', '2700.00'));

  expect((await gangwayImport(file, '--on-conflict', 'office')).stdout).toMatch(
    /Total: the office wins with .*2,500.00.*, over the file's .*2,700.00/,
  );
});
