import { limits } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, figure } from '@gangway/shared/domain';
import { textOf } from './cells/fault';
import { overLimit } from './refusals';
import type { Cell } from './sheets/sheet';

const REMEMBERED_CELLS = 20_000;
const TOO_LONG = { fault: `The text is over the limit of ${MAX_TEXT_LENGTH} characters.` };

/** A text that was cut out of a file would keep all that surrounded it in memory. */
const copyOf = (text: string) => Buffer.from(text).toString();

/**
 * Gives each cell the form in which it is kept until the whole file is read. Routes, dates and
 * prices repeat from row to row, and one copy of each saves much memory.
 */
export function cellKeeper(): (cell: Cell) => Cell {
  const texts = new Map<string, Cell>();
  const others = new Map<string, Cell>();
  let characters = 0;
  let copies = 0;

  return (cell) => {
    if (cell === '' || typeof cell === 'number' || typeof cell === 'boolean') return cell;
    const text = textOf(cell);
    if (text.length > MAX_TEXT_LENGTH) return TOO_LONG;
    characters += text.length;
    if (characters > limits.importCharacters) {
      throw overLimit('The text to import', `${figure(limits.importCharacters)} characters`);
    }

    const known = typeof cell === 'string' ? texts : others;
    let kept = known.get(text);
    if (kept !== undefined) return kept;
    if (++copies > limits.importDifferentCells) {
      throw overLimit('The file', `${figure(limits.importDifferentCells)} different cells`);
    }
    const copy = copyOf(text);
    if (typeof cell === 'string') kept = copy;
    else kept = 'date' in cell ? { date: copy } : { fault: copy };
    if (known.size >= REMEMBERED_CELLS) known.clear();
    known.set(copy, kept);
    return kept;
  };
}
