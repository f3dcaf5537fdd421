import { getDocumentProxy } from 'unpdf';

export interface PdfPage {
  width: number;
  height: number;
  /** In the order of drawing, with single spaces between the lines. */
  text: string;
  /** Measured in points from the page's bottom left corner. */
  pieces: { text: string; left: number; right: number; baseline: number }[];
}

export async function readPdf(bytes: ArrayBuffer): Promise<PdfPage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: PdfPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
    const text = items.map((item) => item.str + (item.hasEOL ? ' ' : '')).join('');
    const pieces = items.map((item) => {
      const [left = 0, baseline = 0] = item.transform.slice(4) as number[];
      return { text: item.str, left, right: left + item.width, baseline };
    });
    pages.push({ width, height, text: text.replace(/\s+/g, ' '), pieces });
  }
  return pages;
}
