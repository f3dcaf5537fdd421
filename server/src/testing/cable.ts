import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Cable {
  /** The same service, reached through the cable. */
  url: string;
  /** Connections stay open and new ones are taken, but nothing passes. */
  silence: () => void;
  restore: () => void;
  close: () => void;
}

/** Stands between the portal and a local service, to play one that has stopped answering. */
export async function layCable(serviceUrl: string): Promise<Cable> {
  const url = new URL(serviceUrl);
  const service = { host: url.hostname, port: Number(url.port) };
  const sockets: Socket[] = [];
  let isSilent = false;

  function pass(from: Socket, to: Socket) {
    sockets.push(from);
    from.on('data', (bytes) => to.write(bytes));
    from.on('end', () => to.end()).on('error', () => to.destroy());
    if (isSilent) from.pause();
  }
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ ...service, noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  return {
    url: url.href,
    silence: () => {
      isSilent = true;
      for (const socket of sockets) socket.pause();
    },
    restore: () => {
      isSilent = false;
      for (const socket of sockets) socket.resume();
    },
    close: () => {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
