import type { SheetSample, StatementColumns } from '@gangway/shared/contract';
import anyAscii from 'any-ascii';
import { hashSecret } from '../../../foundation/secrets';
import { textOf } from '../../imports/cells/fault';
import { unreadableFile } from '../../imports/refusals';
import { openSheets } from '../../imports/sheets/open-sheets';
import type { SheetRow } from '../../imports/sheets/sheet';
import { checkLineCount } from './statement';

const MAX_COLUMNS = 200;
const MAX_TITLE_ROWS = 100;
const SAMPLE_ROWS = 3;

/** A bank's sheet, from its headings down. */
export interface BankSheet {
  headings: string[];
  /** Names the layout, which is the same in every statement of one bank. */
  headingsHash: string;
  rows: SheetRow[];
  isText: boolean;
}

/** The one that parts the most lines into the same number of cells. */
function findDelimiter(opening: string): string {
  const lines = opening.replace(/"[^"]*"/g, '').split(/[\r\n]+/, 200);
  const scores = [';', '\t', '|', ','].map((delimiter) => {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 2);
    return {
      delimiter,
      score: Math.max(
        0,
        ...widths.map((width) => widths.filter((other) => other === width).length),
      ),
    };
  });
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).delimiter;
}

const textsOf = ({ cells }: SheetRow) =>
  Array.from(cells.slice(0, MAX_COLUMNS), (cell) => textOf(cell ?? ''));

/** The widest row of words alone, since titles and balances above it are narrower or hold figures. */
function findHeadings(rows: SheetRow[]): number {
  const widths = rows.slice(0, MAX_TITLE_ROWS).map((row) => {
    const filled = textsOf(row).filter(Boolean);
    return filled.every((text) => /\p{L}|#/u.test(text) && !/\d{3}/.test(text)) ? filled.length : 0;
  });
  const widest = Math.max(0, ...widths);
  return widest < 3 ? -1 : widths.indexOf(widest);
}

export async function openBankSheet(
  file: Buffer,
  encoding: string | undefined,
): Promise<BankSheet> {
  for (const sheet of await openSheets(file, encoding, findDelimiter)) {
    checkLineCount((sheet.filledRows ?? 0) - MAX_TITLE_ROWS);
    const rows: SheetRow[] = [];
    let count = 0;
    for await (const piece of sheet.read()) {
      for (const row of piece) {
        const cells = Array.from(row.cells.slice(0, MAX_COLUMNS), (cell) => cell ?? '');
        if (cells.some((cell) => cell !== '')) rows.push({ number: row.number, cells });
      }
      count += piece.length;
      checkLineCount(Math.max(rows.length - MAX_TITLE_ROWS, count / 25));
    }
    const at = findHeadings(rows);
    const top = rows[at];
    if (!top) continue;
    const headings = textsOf(top);
    const headingsHash = hashSecret(headings.join('\t').trimEnd().toLowerCase());
    checkLineCount(rows.length - at - 1);
    return { headings, headingsHash, rows: rows.slice(at + 1), isText: sheet.name === null };
  }
  throw unreadableFile(
    'The file is not CAMT.053, MT940 or OFX, nor a CSV or XLSX file with a row of headings.',
  );
}

/** Only where a clerk starts from. In each list the likeliest comes first. */
const LIKELY = {
  date: [
    /^(booking date|buchungstag|buchungsdatum|completed date|date|datum)$/,
    /date|datum|valuta/,
  ],
  amount: [
    /^(credit( amount)?|paid in|money in|haben|gutschrift|eingang)\b(?!.*deb)/,
    /amount|betrag|bedrag|montant|importe?\b|umsatz$/,
  ],
  direction: [/debit.*credit|credit.*debit|soll.*haben|^af bij$|^(s\/h|d\/c|c\/d)$/],
  sender: [/payer|sender|counter ?party|auftraggeber|zahlungspflichtige|^na(me|am)\b/],
  id: [/^(transaction )?id$|de transaction|transaktions-?(id|n)/],
  status: [/^(status|state)$/],
  currency: [/currency|wahrung|waehrung|^monn|devise|^munt/],
};
const LIKELY_TEXT =
  /descri|reference|referenz|memo|detail|narrative|zweck|text|mededeling|omschrijving|libelle|message/;

export function sampleOf({ headings, rows }: BankSheet, known?: StatementColumns): SheetSample {
  const plain = headings.map((heading) => anyAscii(heading).toLowerCase());
  const found = Object.entries(LIKELY).flatMap(([name, patterns]) => {
    const at = patterns
      .map((pattern) => plain.findIndex((heading) => pattern.test(heading)))
      .find((index) => index >= 0);
    return at === undefined ? [] : [[name, at] as const];
  });
  const text = plain.flatMap((heading, at) => (LIKELY_TEXT.test(heading) ? at : [])).slice(0, 10);
  return {
    headings,
    rows: rows.slice(0, SAMPLE_ROWS).map(textsOf),
    guess: known ?? { ...Object.fromEntries(found), text },
  };
}
