import { readFile, stat } from 'node:fs/promises';
import { inMegabytes, limits } from '@gangway/shared/contract';

export function checkUploadSize(what: string, bytes: number): void {
  if (bytes <= limits.importBytes) return;
  throw new Error(`${what} is over the limit of ${inMegabytes(limits.importBytes)}.`);
}

export async function loadFile(path: string): Promise<Buffer> {
  const stats = await stat(path).catch(() => null);
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder, not a file.`);
  checkUploadSize(path, stats.size);
  return readFile(path);
}
