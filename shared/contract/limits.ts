const MB = 1024 * 1024;

export const limits = {
  jsonBodyBytes: 1 * MB,
  importBytes: 50 * MB,
  importUnpackedBytes: 200 * MB,
  importRows: 200_000,
  releaseBytes: 25 * MB,
  releaseFiles: 500,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
