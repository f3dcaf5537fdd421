import { extname } from 'node:path';

interface FileType {
  contentType: string;
  isCompressible: boolean;
}

// HTML is left out on purpose: the shell's page is a template, and is never served as a file.
const FILE_TYPES: Record<string, FileType> = {
  '.js': { contentType: 'text/javascript; charset=utf-8', isCompressible: true },
  '.css': { contentType: 'text/css; charset=utf-8', isCompressible: true },
  '.txt': { contentType: 'text/plain; charset=utf-8', isCompressible: true },
  '.svg': { contentType: 'image/svg+xml', isCompressible: true },
  '.png': { contentType: 'image/png', isCompressible: false },
  '.jpg': { contentType: 'image/jpeg', isCompressible: false },
  '.jpeg': { contentType: 'image/jpeg', isCompressible: false },
  '.webp': { contentType: 'image/webp', isCompressible: false },
  '.woff2': { contentType: 'font/woff2', isCompressible: false },
};

export function fileTypeOf(name: string): FileType | undefined {
  return FILE_TYPES[extname(name).toLowerCase()];
}
