import {
  urlOf,
  type Call,
  type Failure,
  type RequestArgument,
  type ResponseOf,
} from '@gangway/shared/contract';
import { adminTokenPath, readAdminToken } from '../../foundation/admin-token';
import { readLocalSettings } from '../../foundation/settings';

/** Sends a request to the running server as an admin. Any response is returned, whatever its status. */
export async function sendToServer(path: string, init: RequestInit): Promise<Response> {
  const { port, dataDir } = readLocalSettings(process.env);
  const server = process.env.GANGWAY_URL || `http://127.0.0.1:${port}`;
  const token = process.env.GANGWAY_TOKEN || (await readAdminToken(dataDir));
  if (!token) {
    throw new Error(
      `There is no ${adminTokenPath(dataDir)}. Start the server, or set GANGWAY_DATA_DIR or GANGWAY_TOKEN.`,
    );
  }

  const headers = new Headers(init.headers);
  headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(server.replace(/\/$/, '') + path, { ...init, headers }).catch(
    (cause: unknown) => {
      throw new Error(`No server answers at ${server}. Start it, or set GANGWAY_URL.`, { cause });
    },
  );
  if (response.status === 401) {
    throw new Error(
      `${server} does not accept the token. Check GANGWAY_TOKEN or GANGWAY_DATA_DIR.`,
    );
  }
  return response;
}

/** Makes a call with JSON or a file; a failure is thrown with the server's reason. */
export async function callServer<C extends Call>(
  call: C,
  ...[request]: RequestArgument<C>
): Promise<ResponseOf<C>> {
  const { body } = (request ?? {}) as { body?: object };
  const content =
    body instanceof Uint8Array
      ? { body: new Uint8Array(body), headers: { 'content-type': 'application/octet-stream' } }
      : body && {
          body: JSON.stringify(body),
          headers: { 'content-type': 'application/json' },
        };
  const response = await sendToServer(urlOf(call, request), { method: call.method, ...content });
  const received: unknown = await response.json().catch(() => null);
  if (response.ok && received) return received as ResponseOf<C>;
  throw new Error(
    (received as Failure | null)?.errorMessage ??
      `${response.url} answered ${response.status}, not as Gangway does.`,
  );
}
