import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SLOW_LINK } from './slow-visit';

/**
 * The slow link as a proxy in front of one server. The browser's own throttle leaves out what a service
 * worker fetches, which would flatter a repeat visit.
 */
export async function startSlowProxy(
  serverUrl: string,
): Promise<{ url: string; close: () => void }> {
  let linkIsFreeAt = 0;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    if (!url.startsWith(`${serverUrl}/`)) return void outgoing.destroy();
    const asked = request(url, { method, headers }, async (response) => {
      const [body] = await Promise.all([buffer(response), latency]);
      outgoing.writeHead(response.statusCode ?? 502, response.headers);
      // In packets, so that responses share the link as they would.
      for (let at = 0; at < body.length; at += 4000) {
        const packet = body.subarray(at, at + 4000);
        linkIsFreeAt =
          Math.max(linkIsFreeAt, performance.now() - 2) +
          (1000 * packet.length) / SLOW_LINK.downloadThroughput;
        await sleep(Math.max(0, linkIsFreeAt - performance.now()));
        outgoing.write(packet);
      }
      outgoing.end();
    });
    const latency = sleep(SLOW_LINK.latency);
    incoming.pipe(asked.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
