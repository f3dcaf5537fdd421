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
  return `${contents.join(', ')}.${report.dryRun ? `\n${DRY_RUN}` : ''}`;
}
