import type { ExportFormat } from '@gangway/shared/contract';
import { writeCsv } from '../documents/lists/csv';
import type { List } from '../documents/lists/list';
import { writePdf } from '../documents/lists/pdf';
import { writeXlsx } from '../documents/lists/xlsx';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';

const WRITERS = { csv: writeCsv, xlsx: writeXlsx, pdf: writePdf };

/** No file leaves before its line is in the activity log. */
export async function exportList(
  { db, now, fonts }: Portal,
  list: List,
  format: ExportFormat,
  actor: string,
): Promise<Buffer> {
  const file = await WRITERS[format](list, fonts);
  const { title, subject, brand } = list.letterhead;
  const detail = `${title} as ${format.toUpperCase()}: ${brand.name}, ${subject}`;
  await recordActivity(db, { at: now(), actor, action: 'export-list', detail });
  return file;
}
