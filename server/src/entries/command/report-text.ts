import type {
  BookingImportReport,
  CatalogueReport,
  EncodingNotice,
  ImportProgress,
} from '@gangway/shared/contract';
import { counted, figure } from '@gangway/shared/domain';

const DRY_RUN = 'Dry run: nothing was written and nobody was mailed.';

export function describeProgress({ phase, rows, total }: ImportProgress): string {
  return `${phase}: ${figure(rows)}${total === null ? '' : ` of ${figure(total)}`} rows`;
}

export function describeEncoding({ name, accentedNames }: EncodingNotice): string {
  const advice = 'name its encoding with --encoding, such as windows-1250 or macintosh.';
  if (accentedNames.length === 0) return `The file was read as ${name}. No name has an accent.`;
  return `The file was read as ${name}, which gives: ${accentedNames.join(', ')}\nIf these are misspelt, ${advice}`;
}

function section(title: string, lines: string[], more = 0): string[] {
  if (lines.length === 0) return [];
  const rest = more > 0 ? [`… and ${figure(more)} more.`] : [];
  return [`${title}:`, ...[...lines, ...rest].map((line) => `  ${line}`)];
}

function changeLines({ preview, updated }: BookingImportReport): string[] {
  const rows = preview.filter(({ action }) => action === 'update');
  const lines = rows.map(({ row, values, changes = [] }) => {
    const words = changes.map(({ label, before, after }) => `${label} ${before} → ${after}`);
    return `Row ${row}, ${values.reference}: ${words.join('; ') || 'The booking stays as it is.'}`;
  });
  return section('Changes', lines, updated - rows.length);
}

function conflictLines({ conflicts = [], moreConflicts }: BookingImportReport): string[] {
  const lines = conflicts.map(({ row, reference, label, file, office, winner }) => {
    const outcome =
      winner === 'file'
        ? `the file wins with ${file}, over the office's ${office}`
        : `the office wins with ${office}, over the file's ${file}`;
    return `Row ${row}, ${reference}, ${label}: ${outcome}.`;
  });
  return section(
    'Changed both in the file and in the office (see --on-conflict)',
    lines,
    moreConflicts,
  );
}

function warningLines({ warnings = [], moreWarnings }: BookingImportReport): string[] {
  const lines = warnings.map(({ row, reference, cause }) => `Row ${row}, ${reference}: ${cause}`);
  return section('Warnings', lines, moreWarnings);
}

export function describeBookings(report: BookingImportReport): string {
  const { created, updated, unchanged, ignoredColumns, ignoredSheets, ignoredCancelled, dryRun } =
    report;
  const { singleNames = 0 } = report;
  return [
    `${counted(report.rows, 'booking')}: ${figure(created)} new, ${figure(updated)} changed, ${figure(unchanged)} unchanged.`,
    `${counted(report.newDepartures, 'new departure')}, ${counted(report.mails, 'lead')} to mail.`,
    singleNames > 0 &&
      `An empty first_name is read as a single name: ${counted(singleNames, 'row')}.`,
    report.encoding && describeEncoding(report.encoding),
    ignoredColumns.length > 0 && `Ignored columns: ${ignoredColumns.join(', ')}`,
    ignoredSheets.length > 0 && `Ignored sheets: ${ignoredSheets.join(', ')}`,
    ignoredCancelled.length > 0 &&
      `Ignored changes to cancelled bookings: ${ignoredCancelled.join(', ')}`,
    ...changeLines(report),
    ...conflictLines(report),
    ...warningLines(report),
    dryRun && DRY_RUN,
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeCatalogue(report: CatalogueReport): string {
  const contents = [
    `${counted(report.brands, 'brand')} (${report.newBrands} new)`,
    `${counted(report.routes, 'route')} (${report.newRoutes} new)`,
    `${counted(report.extras, 'extra')} (${report.withdrawnExtras} withdrawn)`,
    counted(report.bankAccounts, 'bank account'),
    counted(report.newSurveys, 'new survey'),
  ];
  const undone = (report.undoneEdits ?? []).map(
    (edit) => `\nIt ${report.dryRun ? 'would undo' : 'undid'} this edit: ${edit}`,
  );
  return `${contents.join(', ')}.${undone.join('')}${report.dryRun ? `\n${DRY_RUN}` : ''}`;
}
