import { fullName, type Passenger, type SeatHolder } from '@gangway/shared/domain';
import { useState } from 'react';

export interface GuestRow extends SeatHolder {
  key: number;
  /** True for a row that was added to be typed into. */
  wantsFocus?: boolean;
}

export interface GuestRows {
  rows: GuestRow[];
  add: () => void;
  edit: (row: GuestRow, names: SeatHolder) => void;
  remove: (row: GuestRow) => void;
  /** Puts someone in the first empty row, or else in a new one. */
  seat: (passenger: Passenger) => void;
}

const NOBODY = { firstName: '', lastName: '' };

/** The people on an order. There is always at least one row. */
export function useGuestRows(people: readonly SeatHolder[] = [NOBODY]): GuestRows {
  const [rows, setRows] = useState<GuestRow[]>(() =>
    people.map((names, key) => ({ ...names, key })),
  );
  const key = Math.max(...rows.map((row) => row.key)) + 1;
  const edit: GuestRows['edit'] = (edited, names) =>
    setRows(rows.map((row) => (row === edited ? { ...names, key: row.key } : row)));

  return {
    rows,
    edit,
    add: () => setRows([...rows, { ...NOBODY, key, wantsFocus: true }]),
    remove: (row) => (rows.length > 1 ? setRows(rows.filter((r) => r !== row)) : edit(row, NOBODY)),
    seat: (passenger) => {
      const names = {
        firstName: passenger.firstName ?? '',
        lastName: passenger.lastName ?? '',
        singleName: !passenger.firstName,
        passengerId: passenger.id,
      };
      const empty = rows.find((row) => !fullName(row));
      if (empty) edit(empty, names);
      else setRows([...rows, { ...names, key }]);
    },
  };
}
