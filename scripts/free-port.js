import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A port for a server that starts soon. Ending a connection from the port's side leaves it in
 * TIME_WAIT, where the system gives it to nobody else, though a server that names it can listen.
 * @returns {Promise<number>}
 */
export async function freePort() {
  const probe = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(connect(port, '127.0.0.1').resume(), 'close');
  await once(probe.close(), 'close');
  return port;
}
