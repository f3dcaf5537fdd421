/** Texts kept as bytes outside the heap, which a workbook's millions of strings would fill. */
export class TextList {
  private bytes = Buffer.alloc(64 * 1024);
  private readonly ends: number[] = [];

  get length(): number {
    return this.ends.length;
  }

  add(text: string): void {
    const start = this.ends.at(-1) ?? 0;
    const needed = start + Buffer.byteLength(text);
    if (needed > this.bytes.length) {
      const full = this.bytes;
      this.bytes = Buffer.alloc(2 * needed);
      full.copy(this.bytes, 0, 0, start);
    }
    this.ends.push(start + this.bytes.write(text, start));
  }

  get(index: number): string | undefined {
    const end = this.ends[index];
    return end === undefined ? end : this.bytes.toString('utf8', this.ends[index - 1] ?? 0, end);
  }
}
