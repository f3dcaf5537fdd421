import type { Cell } from '../sheets/sheet';

const QUOTED_LENGTH = 60;

/** Why a cell cannot be read. Returned, not thrown: a wrong column makes one in every row. */
export class Fault {
  constructor(readonly cause: string) {}
}

export function textOf(cell: Cell): string {
  if (typeof cell !== 'object') return String(cell);
  return 'date' in cell ? cell.date : cell.fault;
}

export function quote(cell: Cell): string {
  const text = textOf(cell);
  return `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;
}

/** `faultOf('tbc', 'is not an amount.')` */
export function faultOf(cell: Cell, predicate: string): Fault {
  return new Fault(`${quote(cell)} ${predicate}`);
}
