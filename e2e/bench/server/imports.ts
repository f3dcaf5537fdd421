import { demoCatalogue } from '@gangway/demo/catalogue';
import { importPaths } from '@gangway/shared/contract';
import { adminTokenOf, serveGangway } from './served';

export interface Imported {
  seconds: number;
  peakMb: number;
}

/** Imports the file through a new server into an empty database, queueing each lead's mail. */
export async function timeImport(
  databaseUrl: string,
  smtpUrl: string,
  file: string,
): Promise<Imported> {
  const server = await serveGangway(databaseUrl, smtpUrl);
  const authorization = `Bearer ${await adminTokenOf(server)}`;
  async function post(path: string, type: string, body: string) {
    const headers = { authorization, 'content-type': type };
    const reply = await fetch(server.url + path, { method: 'POST', headers, body });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${path} answered ${text.slice(0, 500)}`);
  }

  try {
    const catalogue = JSON.stringify(demoCatalogue(server.url));
    await post(importPaths.catalogue, 'application/json', catalogue);
    const start = performance.now();
    await post(importPaths.bookings, 'text/csv', file);
    return { seconds: (performance.now() - start) / 1000, peakMb: await server.stop() };
  } finally {
    await server.stop();
  }
}
