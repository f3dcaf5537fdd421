import { inBatches } from '../../foundation/batches';
import type { Database } from '../../foundation/database/connection';
import { bookings } from '../../records/bookings/tables';

/** The ids of the bookings whose reference is in a text. */
export interface Named {
  whole: number[];
  /** With more letters or digits on one side, so that it may be a part of something else. */
  partly: number[];
}

const SIGN = /[\p{L}\p{N}]/u;
const squeeze = (text: string) => text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');
const isDigit = (sign: string) => sign >= '0' && sign <= '9';

/** What may stand inside a reference, however it was spaced. The dot between two fields may not. */
const SPACING = /^[\s\p{Pd}−._/#:]*$/u;

/** Whether a word or a number goes on from one sign to the next, across what is between them. */
function runsOn(before: string, between: string, after: string, side: 'start' | 'end'): boolean {
  if (!before || !after) return false;
  const isSameKind = isDigit(before) === isDigit(after);
  // The bank may have cut a word at the end of a line, or the sender may have begun a new one.
  if (between === '\n') return side === 'end' && isSameKind;
  if (between === '') return side === 'end' || isSameKind;
  return isDigit(before) && isDigit(after) && /^[.,_-]$/.test(between.replaceAll('\n', ''));
}

/** Loads every reference once, so that the time for a text does not grow with the bookings. */
export async function referenceFinder(db: Database): Promise<(text: string) => Named> {
  const ids = new Map<string, number[]>();
  const lengthsByStart = new Map<string, Set<number>>();
  const rows = await db.select({ id: bookings.id, reference: bookings.reference }).from(bookings);
  for await (const batch of inBatches(rows)) {
    for (const { id, reference } of batch) {
      const code = squeeze(reference);
      ids.set(code, [...(ids.get(code) ?? []), id]);
      lengthsByStart.set(
        code.charAt(0),
        (lengthsByStart.get(code.charAt(0)) ?? new Set<number>()).add(code.length),
      );
    }
  }

  return (given) => {
    const text = given.normalize('NFKC').toUpperCase();
    const places = [...text.split('').keys()].filter((at) => SIGN.test(text.charAt(at)));
    const signs = places.map((at) => text.charAt(at)).join('');
    const gapBefore = (index: number) => text.slice((places[index - 1] ?? -1) + 1, places[index]);
    const runsInto = (index: number, side: 'start' | 'end') =>
      runsOn(signs.charAt(index - 1), gapBefore(index), signs.charAt(index), side);
    const [whole, partly] = [new Set<number>(), new Set<number>()];
    for (let start = 0; start < signs.length; start += 1) {
      for (const length of lengthsByStart.get(signs.charAt(start)) ?? []) {
        const end = start + length;
        const found = end <= signs.length && ids.get(signs.slice(start, end));
        if (!found) continue;
        const gaps = Array.from({ length: length - 1 }, (_, at) => gapBefore(start + at + 1));
        const isWhole =
          gaps.every((gap) => SPACING.test(gap)) &&
          !runsInto(start, 'start') &&
          !runsInto(end, 'end');
        for (const id of found) (isWhole ? whole : partly).add(id);
      }
    }
    return { whole: [...whole], partly: [...partly].filter((id) => !whole.has(id)) };
  };
}
