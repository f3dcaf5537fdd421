import type { Fonts } from '../pdf/fonts';
import { Sheet } from '../pdf/sheet';
import type { List } from './list';

export function writePdf(list: List, fonts: Fonts): Promise<Buffer> {
  const { letterhead, facts, caption, columns, rows, notes, signatory } = list;
  const totalWidth = columns.reduce((sum, { width }) => sum + width, 0);

  const sheet = new Sheet(fonts, letterhead, 'landscape');
  sheet.facts(facts, facts.length);
  sheet.heading(`${caption} (${rows.length})`);
  sheet.table(
    columns.map(({ heading, width }) => ({ heading, share: width / totalWidth })),
    rows,
  );
  for (const note of notes) sheet.paragraph(note);
  if (signatory) sheet.signatureLine(`Date and signature of ${signatory}`);
  return sheet.finish('The XLSX of this list has it in full.');
}
