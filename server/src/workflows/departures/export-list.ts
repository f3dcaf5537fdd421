import type { ExportFormat } from '@gangway/shared/contract';
import type { List } from '../../foundation/lists/list';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';

/** No file leaves before its line is in the activity log. */
export async function exportList(
  { db, now, documents }: Context,
  list: List,
  format: ExportFormat,
  actor: string,
): Promise<Buffer> {
  const file = await documents.draw(format, list);
  const { title, subject, brand } = list.letterhead;
  const detail = `${title} as ${format.toUpperCase()}: ${brand.name}, ${subject}`;
  await recordActivity(db, { at: now(), actor, action: 'export-list', detail });
  return file;
}
