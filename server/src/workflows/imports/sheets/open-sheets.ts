import { unreadableFile } from '../refusals';
import { openCsv } from './csv';
import type { Sheet } from './sheet';
import { openXlsx } from './xlsx';

export async function openSheets(
  file: Buffer,
  encoding: string | undefined,
  findDelimiter: (opening: string) => string,
): Promise<Sheet[]> {
  const signature = file.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') {
    throw unreadableFile(
      'The file is an old XLS workbook, or has a password. Save it as XLSX or CSV, without one.',
    );
  }
  return signature === '504b0304' ? openXlsx(file) : [await openCsv(file, encoding, findDelimiter)];
}
