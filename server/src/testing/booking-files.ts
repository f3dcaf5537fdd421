import { strToU8, zipSync } from 'fflate';
import type { TestServer } from './test-server';

type Row = Record<string, string | number>;

export const CATALOGUE = {
  brands: [
    {
      abbr: 'TS',
      name: 'Tasman Sails',
      email: 'crew@tasman.example',
      time_zone: 'Pacific/Auckland',
      pay_period: 4,
      routes: [
        {
          name: 'Bay of Islands',
          country: 'NZ',
          extras: [
            {
              code: 'kayak',
              name: 'Kayak',
              description: '',
              day: 2,
              price: 30,
              currency: 'NZD',
              capacity: 6,
            },
          ],
        },
        { name: 'Hauraki Gulf', country: 'NZ' },
      ],
    },
  ],
};

let serial = 0;

/** A sound row with a reference and a lead of its own. */
export function bookingRow(cells: Row = {}): Row {
  return {
    reference: `TS-${++serial}`,
    brand: 'TS',
    route: 'Bay of Islands',
    start_date: '2028-11-18',
    trip_duration: 7,
    first_name: 'Mere',
    last_name: 'Parata',
    email: `lead${serial}@example.com`,
    passengers: 3,
    currency: 'EUR',
    total_cost: '2400.00',
    ...cells,
  };
}

export function csvOf(rows: Row[]): Buffer {
  const header = [...new Set(rows.flatMap(Object.keys))];
  const quoted = (cell: string | number = '') => `"${String(cell).replaceAll('"', '""')}"`;
  const lines = rows.map((row) => header.map((column) => quoted(row[column])).join());
  return Buffer.from([header.join(), ...lines].join('\n'));
}

/** The cell styles of `xlsxOf`. */
export const STYLES = { date: 1, percent: 2, money: 3 };

const text = (value: string | number) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;

/** A workbook with a cover sheet, and the header in row 3. A cell that starts with `<c` is XML. */
export function workbookParts(rows: Row[], workbookProperties = ''): Record<string, string> {
  const header = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: string | number = '') => (`${value}`.startsWith('<c') ? value : text(value));
  const body = rows.map((row) => `<row>${header.map((name) => cell(row[name])).join('')}</row>`);
  const sheet = (xml: string) => `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  const link = (id: string, kind: string) =>
    `<Relationship Id="${id}" Type="relationships/${kind}" Target="${id}.xml"/>`;
  return {
    'xl/workbook.xml': `<workbook><workbookPr ${workbookProperties}/><sheets><sheet name="Cover" r:id="a"/><sheet name="Season" r:id="b"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet')}${link('b', 'worksheet')}${link('c', 'styles')}${link('d', 'sharedStrings')}</Relationships>`,
    'xl/a.xml': sheet(`<row>${text('Bookings overleaf')}</row>`),
    'xl/b.xml': sheet(`<row r="3">${header.map(text).join('')}</row>${body.join('')}`),
    'xl/c.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0.00 &quot;NZD&quot;;[Red]0"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
  };
}

export function zipOf(
  parts: Record<string, string>,
  encode: (xml: string) => Uint8Array = strToU8,
): Uint8Array {
  const entries = Object.entries(parts).map(([name, xml]) => [name, encode(xml)] as const);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

export function xlsxOf(rows: Row[], workbookProperties = ''): Uint8Array {
  return zipOf(workbookParts(rows, workbookProperties));
}

/** Posts a file as an admin. */
export async function postFile(
  { url, adminToken }: TestServer,
  path: string,
  file: Uint8Array | string,
): Promise<{ status: number; body: unknown }> {
  const headers = { authorization: `Bearer ${adminToken}` };
  const response = await fetch(url + path, {
    method: 'POST',
    headers,
    body: new Uint8Array(Buffer.from(file)),
  });
  return { status: response.status, body: await response.json() };
}
