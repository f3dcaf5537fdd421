import type { EncodingNotice } from '@gangway/shared/contract';

const MAX_NAMES = 40;

/**
 * Shows how a file that is not Unicode was read. A name is listed if it has a character that no
 * earlier one had, so that a thousand Müllers cannot hide one Kovaèiæ.
 */
export class NameSampler {
  readonly notice: EncodingNotice;
  private readonly shown = new Set<string>();

  constructor(encoding: string) {
    this.notice = { name: encoding, accentedNames: [] };
  }

  note(name: string): void {
    if (this.notice.accentedNames.length >= MAX_NAMES) return;
    const accented = name.match(/\P{ASCII}/gu) ?? [];
    if (accented.every((character) => this.shown.has(character))) return;
    for (const character of accented) this.shown.add(character);
    this.notice.accentedNames.push(name);
  }
}
