import { mkdir, rm, writeFile } from 'node:fs/promises';
import { adminTokenPath, readAdminToken } from '../../foundation/admin-token';
import type { Context } from '../context';
import { createApiToken, findApiToken } from '../../records/accounts/api-tokens';

/** Gives commands on this machine a way in. A revoked token stays revoked until its file goes. */
export async function writeAdminToken({ db, settings: { dataDir }, now }: Context): Promise<void> {
  const existing = await readAdminToken(dataDir);
  if (existing && (await findApiToken(db, existing))) return;

  const { token } = await createApiToken(db, { name: 'admin-token file', createdAt: now() });
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  // The mode applies only to a file that is new.
  await rm(adminTokenPath(dataDir), { force: true });
  await writeFile(adminTokenPath(dataDir), `${token}\n`, { mode: 0o600 });
}
