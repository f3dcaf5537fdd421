const MB = 1024 * 1024;

export const limits = {
  jsonBodyBytes: 1 * MB,
  importBytes: 50 * MB,
  importUnpackedBytes: 200 * MB,
  importRows: 200_000,
  /** As many as a sheet has in Excel. */
  importColumns: 16_384,
  /** In the columns that are imported. A workbook may hold no more of them than a CSV file can. */
  importCharacters: 50 * MB,
  /** Texts and dates, in those columns, that do not repeat one from the rows before. */
  importDifferentCells: 3_000_000,
  /** Debits included. */
  statementLines: 50_000,
  ledgerExportLines: 100_000,
  catalogueBrands: 500,
  catalogueObjects: 10_000,
  catalogueValues: 100_000,
  releaseBytes: 25 * MB,
  releaseFiles: 500,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
