import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export function adminTokenPath(dataDir: string): string {
  return join(dataDir, 'admin-token');
}

export async function readAdminToken(dataDir: string): Promise<string | null> {
  const path = adminTokenPath(dataDir);
  return existsSync(path) ? (await readFile(path, 'utf8')).trim() : null;
}
