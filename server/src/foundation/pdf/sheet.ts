import { currentLanguage, t, type Brand } from '@gangway/shared/domain';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Fonts } from './fonts';
import { NOT_PRINTABLE } from './glyphs';
import { Typesetter, heightOf, type Line, type TextStyle } from './typesetter';

export interface Letterhead {
  brand: Pick<Brand, 'name' | 'label' | 'email' | 'colour'>;
  title: string;
  /** What the document is about, such as a booking reference. Every page repeats it. */
  subject: string;
  issuedAt: Date;
}

export interface Column {
  heading: string;
  /** Its part of the page's width. A table's shares add up to 1. */
  share: number;
  alignsRight?: boolean;
}

export type Fact = [label: string, value: string];

interface Cell {
  lines: Line[];
  left: number;
  width: number;
  alignsRight?: boolean;
}

/** Landscape is for tables of many columns, which it sets smaller and closer. */
const PAGES = {
  portrait: { width: 595.28, height: 841.89, margin: 48, tableScale: 1, tableGutter: 16 },
  landscape: { width: 841.89, height: 595.28, margin: 36, tableScale: 0.82, tableGutter: 7 },
};
const FOOT = 72;
const GUTTER = 16;
const PADDING = 5;
/** A heading needs room for itself and the start of what it heads. */
const SECTION_START = 72;
const UNBROKEN_ROW = 48;
const SIGNATURE_HEIGHT = 52;

const INK = '#15242f';
const RULE = '#dde3e8';
const BODY: TextStyle = { size: 9.5, colour: INK };
const STRONG: TextStyle = { ...BODY, isBold: true };
const LABEL: TextStyle = { size: 8, colour: '#55636e' };

function tallest(cells: readonly Cell[]): number {
  return Math.max(0, ...cells.map(({ lines }) => heightOf(lines)));
}

/** A branded A4 document, written from top to bottom. It turns its own pages. */
export class Sheet {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly type: Typesetter;
  private readonly page: (typeof PAGES)['portrait'];
  private readonly left: number;
  private readonly width: number;
  private readonly bottom: number;
  private y = 0;

  constructor(
    fonts: Fonts,
    private readonly letterhead: Letterhead,
    layout: keyof typeof PAGES = 'portrait',
  ) {
    this.page = PAGES[layout];
    this.left = this.page.margin;
    this.width = this.page.width - 2 * this.page.margin;
    this.bottom = this.page.height - FOOT;
    const { brand, title, subject, issuedAt } = letterhead;
    this.pdf = new PDFDocument({
      size: 'A4',
      layout,
      margin: 0,
      bufferPages: true,
      lang: currentLanguage(),
      displayTitle: true,
      info: { Title: `${title} ${subject}`, Author: brand.name, CreationDate: issuedAt },
    });
    this.type = new Typesetter(this.pdf, fonts);
    this.drawMasthead();
  }

  headline(text: string, subline: string): void {
    const cell = this.cell(text, { ...STRONG, size: 17 }, this.left, this.width);
    cell.lines.push(...this.type.wrap(subline, { ...LABEL, size: 10 }, this.width));
    this.row([cell]);
    this.y += 12;
  }

  heading(text: string): void {
    this.y += 12;
    this.makeRoom(SECTION_START);
    const style = { size: 11.5, colour: this.letterhead.brand.colour, isBold: true };
    this.row([this.cell(text, style, this.left, this.width)]);
    this.y += 4;
  }

  paragraph(text: string): void {
    this.row([this.cell(text, BODY, this.left, this.width)]);
  }

  /** Labelled values, side by side. */
  facts(facts: readonly Fact[], abreast = 3): void {
    const step = (this.width + GUTTER) / abreast;
    for (let first = 0; first < facts.length; first += abreast) {
      const cells = facts.slice(first, first + abreast).map(([label, value], index) => {
        const cell = this.cell(label, LABEL, this.left + index * step, step - GUTTER);
        cell.lines.push(...this.type.wrap(value, BODY, cell.width));
        return cell;
      });
      this.row(cells);
      this.y += 8;
    }
  }

  /** The headings are repeated on every page that the table reaches. */
  table(columns: readonly Column[], rows: readonly (readonly string[])[]): void {
    const { tableScale, tableGutter } = this.page;
    const toCells = (texts: readonly string[], { size, ...look }: TextStyle) => {
      const style = { ...look, size: size * tableScale };
      let left = this.left;
      return columns.map(({ share, alignsRight }, index) => {
        const width = share * (this.width + tableGutter) - tableGutter;
        const cell = { ...this.cell(texts[index] ?? '', style, left, width), alignsRight };
        left += width + tableGutter;
        return cell;
      });
    };
    const headings = columns.map(({ heading }) => heading);
    const drawHeadings = () => {
      this.row(toCells(headings, LABEL));
      this.ruleOff();
    };

    drawHeadings();
    for (const texts of rows) {
      this.row(toCells(texts, BODY), drawHeadings);
      this.ruleOff();
    }
  }

  /** Sums at the right of the page, kept together, with the last one stressed and a note below. */
  totals(sums: readonly Fact[], note: string): void {
    const [left, width] = [this.page.width / 2, this.width / 4];
    const rows = sums.map(([label, value], index) => {
      const style = index === sums.length - 1 ? STRONG : BODY;
      const amount = { ...this.cell(value, style, left + width, width), alignsRight: true };
      return [this.cell(label, style, left, width), amount];
    });
    const inset = 14;
    const noteCell = this.cell(note, STRONG, this.left + inset, this.width - 2 * inset);
    const noteHeight = tallest([noteCell]) + 2 * inset;

    this.y += PADDING;
    this.makeRoom(rows.reduce((sum, row) => sum + tallest(row) + PADDING, noteHeight + GUTTER));
    for (const row of rows) {
      if (row === rows.at(-1)) this.rule(left, this.y - PADDING / 2);
      this.row(row);
      this.y += PADDING;
    }
    this.y += GUTTER - PADDING;
    this.pdf.save().fillOpacity(0.09);
    this.pdf
      .roundedRect(this.left, this.y, this.width, noteHeight, 6)
      .fill(this.letterhead.brand.colour);
    this.pdf.restore();
    this.place(noteCell, this.y + inset);
    this.y += noteHeight;
  }

  signatureLine(caption: string): void {
    const left = this.page.width * 0.6;
    this.makeRoom(SIGNATURE_HEIGHT);
    this.y += SIGNATURE_HEIGHT - GUTTER;
    this.rule(left, this.y - 3, INK);
    this.row([this.cell(caption, LABEL, left, this.left + this.width - left)]);
  }

  /** If some text could not be printed, every page says so, and `whereToRead` it. */
  finish(whereToRead = t('The booking has it in full.')): Promise<Buffer> {
    const { brand, title, subject } = this.letterhead;
    const { count } = this.pdf.bufferedPageRange();
    const top = this.page.height - 50;
    const warning = t(
      '{mark} stands for text in a script that this PDF has no font for. {whereToRead}',
      { mark: t(NOT_PRINTABLE), whereToRead },
    );
    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      this.rule(this.left, top - 8);
      const folio = `${title} ${subject} · ${t('Page {page} of {pages}', { page: page + 1, pages: count })}`;
      const contact = t('Questions? {email}', { email: brand.email });
      this.place(this.cell(contact, LABEL, this.left, this.width * 0.45), top);
      const right = this.cell(folio, LABEL, this.left + this.width * 0.45, this.width * 0.55);
      this.place({ ...right, alignsRight: true }, top);
      if (this.type.isWhole) continue;
      this.place(this.cell(warning, { ...LABEL, colour: INK }, this.left, this.width), top - 21);
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private drawMasthead(): void {
    const { brand, title, subject } = this.letterhead;
    const block = (main: string, size: number, second: string, left: number, width: number) => {
      const cell = this.cell(main, { size, colour: 'white', isBold: true }, left, width);
      cell.lines.push(...this.type.wrap(second, { size: 10, colour: 'white' }, width));
      return cell;
    };
    const half = this.width / 2;
    const cells = [
      block(brand.name, 16, brand.label, this.left, half - GUTTER),
      { ...block(title, 16, subject, this.left + half, half), alignsRight: true },
    ];
    const top = 34;
    const shore = top + tallest(cells) + 28;
    const { width } = this.page;
    const wave = (level: number, swell: number) =>
      this.pdf
        .moveTo(0, 0)
        .lineTo(0, level)
        .bezierCurveTo(width * 0.34, level + swell, width * 0.64, level - swell, width, level)
        .lineTo(width, 0)
        .fill(brand.colour);

    this.pdf.save().fillOpacity(0.18);
    wave(shore + 8, 12);
    this.pdf.restore();
    wave(shore, 26);
    for (const cell of cells) this.place(cell, top);
    this.y = shore + 30;
  }

  private cell(text: string, style: TextStyle, left: number, width: number): Cell {
    return { lines: this.type.wrap(text, style, width), left, width };
  }

  private place({ lines, left, width, alignsRight }: Cell, top: number): void {
    let y = top;
    for (const line of lines) {
      this.type.draw(line, alignsRight ? left + width - line.width : left, y);
      y += line.height;
    }
  }

  /** Cells side by side. A short row moves to the next page whole; a tall one runs over. */
  private row(cells: readonly Cell[], onNewPage?: () => void): void {
    if (this.makeRoom(Math.min(tallest(cells), UNBROKEN_ROW))) onNewPage?.();
    const room = this.bottom - this.y;
    const here = cells.map((cell) => {
      let used = 0;
      return { ...cell, lines: cell.lines.filter((line) => (used += line.height) <= room) };
    });
    for (const cell of here) this.place(cell, this.y);
    this.y += tallest(here);

    const rest = cells.map((cell, i) => ({
      ...cell,
      lines: cell.lines.slice(here[i]?.lines.length),
    }));
    if (tallest(rest) === 0) return;
    this.y = this.bottom;
    this.row(rest, onNewPage);
  }

  /** Says whether that took a new page. */
  private makeRoom(height: number): boolean {
    if (this.y + height <= this.bottom) return false;
    this.pdf.addPage().rect(0, 0, this.page.width, 10).fill(this.letterhead.brand.colour);
    this.y = this.page.margin;
    return true;
  }

  private ruleOff(): void {
    this.rule(this.left, this.y + PADDING);
    this.y += 2 * PADDING;
  }

  private rule(left: number, y: number, colour = RULE): void {
    const right = this.left + this.width;
    this.pdf.moveTo(left, y).lineTo(right, y).lineWidth(0.6).stroke(colour);
  }
}
