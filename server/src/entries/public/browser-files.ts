import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { installDir } from '../../foundation/install-dir';
import { hashSecret } from '../../foundation/secrets';
import { integrityOf } from '../../workflows/releases/build';

export interface BrowserFile {
  name: string;
  /** It names the content, and so can be cached for good. */
  url: string;
  integrity: string;
  content: Buffer;
  brotli: Buffer;
  gzip: Buffer;
}

function read(name: string): BrowserFile[] {
  const path = join(installDir, 'dist', 'browser', name);
  // The server's own tests run with nothing built.
  if (!existsSync(path)) return [];
  const content = readFileSync(path);
  const url = `/ops/${name}?${hashSecret(content.toString()).slice(0, 8)}`;
  return [
    {
      name,
      url,
      integrity: integrityOf(content),
      content,
      brotli: brotliCompressSync(content),
      gzip: gzipSync(content),
    },
  ];
}

/** What is built from `server/browser`. It comes with the server, and with no release. */
export const BROWSER_FILES = new Map(
  ['watcher.js', 'service-worker.js', 'ops.js', 'ops.css']
    .flatMap(read)
    .map((file) => [file.name, file]),
);
