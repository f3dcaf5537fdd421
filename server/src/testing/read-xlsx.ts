import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';

/** The text of each `element`, with its attributes. Throws on XML that is not well formed. */
function elements(xml: Uint8Array | undefined, element: string) {
  const found: { attributes: Record<string, string>; text: string }[] = [];
  const parser = new SaxesParser();
  let open: (typeof found)[number] | undefined;
  parser.on('opentag', ({ name, attributes }) => {
    if (name === element) found.push((open = { attributes, text: '' }));
  });
  parser.on('text', (text) => open && (open.text += text));
  parser.on('closetag', ({ name }) => name === element && (open = undefined));
  parser.write(strFromU8(xml ?? new Uint8Array())).close();
  return found;
}

function unescape(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** The first sheet as a spreadsheet shows it. Throws on a cell that holds anything but text. */
export function readXlsx(bytes: Uint8Array): string[][] {
  const files = unzipSync(bytes);
  const texts = elements(files['xl/sharedStrings.xml'], 'si').map(({ text }) => unescape(text));
  const rows: string[][] = [];
  for (const { attributes, text } of elements(files['xl/worksheets/sheet1.xml'], 'c')) {
    const value = text && attributes.t === 's' ? texts[Number(text)] : undefined;
    if (text && value === undefined) throw new Error(`${attributes.r} is not a text cell.`);
    if (/^A\d/.test(attributes.r ?? '')) rows.push([]);
    rows.at(-1)?.push(value ?? '');
  }
  return rows;
}
