import {
  ERASED_FIELDS,
  PASSENGER_FIELDS,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { drafts } from '@gangway/shared/platform';

export interface Place {
  bookingId: number;
  passengerId: number;
}

export type Detail = PassengerDetails[PassengerField];

/**
 * A change to one field that the server has not confirmed. Earlier releases know only the first
 * four keys, and send any edit that has a value and no refusal.
 */
export interface Edit {
  field: PassengerField;
  /** What the field's controls hold, finished or not. */
  entry: unknown;
  /** What to send. Absent while the entry is invalid or held. */
  value?: Detail;
  /** Why the server turned the value down. */
  refusal?: string;
  /** Why the entry is invalid. */
  fault?: string;
  /** A valid value that looks half typed. It waits until the guest has finished with the field. */
  held?: Detail;
  /** That of the place when the edit was made, which says whom it is about. */
  tenure?: number;
  /** The saved value that the guest was looking at when they began. */
  base?: Detail;
  /**
   * Stands for a passport or next of kin as `base`, which is then null on the device. After a reload
   * the server disputes that null, and this tells whether what it holds is what the guest saw.
   */
  baseSum?: number;
  /** The values that have been sent since, any of which may have been saved. */
  attempts?: Detail[];
  /** The refusal was that someone else had saved another value in place of `base`. */
  isDisputed?: boolean;
}

export interface EditStorage {
  all(): Edit[];
  read(field: PassengerField): Edit | undefined;
  put(edit: Edit): void;
  remove(field: PassengerField): void;
  /** False while the device has no room, so that some edits live only in this page. */
  isDurable(): boolean;
}

/** Too short to give a value back. */
export function checksum(value: Detail): number {
  return [...JSON.stringify(value)].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 65_521,
    0,
  );
}

function forDevice(edit: Edit): Edit {
  const { field, base } = edit;
  return base && ERASED_FIELDS.includes(field)
    ? { ...edit, base: null, baseSum: checksum(base) }
    : edit;
}

export function isSendable(edit: Edit): boolean {
  return edit.value !== undefined && edit.refusal === undefined;
}

/** Drafts from before places had tenures were made in the first. */
export function tenureOf({ tenure }: { tenure?: number }): number {
  return tenure ?? 0;
}

export function changesIn(edits: Edit[]): Partial<PassengerDetails> {
  const valid = edits.filter(({ value }) => value !== undefined);
  return Object.fromEntries(valid.map(({ field, value }) => [field, value]));
}

export function keyOf({ bookingId, passengerId }: Place): string {
  return `passenger:${bookingId}:${passengerId}`;
}

export function placesWithEdits(): Place[] {
  const places = new Map<string, Place>();
  for (const key of drafts.keys()) {
    const ids = /^passenger:(\d+):(\d+):/.exec(key);
    if (ids) places.set(ids[0], { bookingId: Number(ids[1]), passengerId: Number(ids[2]) });
  }
  return [...places.values()];
}

/** Each field is a draft of its own, so two tabs never write over each other's other fields. */
export function editStorage(place: Place): EditStorage {
  const overflow = new Map<PassengerField, Edit>();
  const bases = new Map<PassengerField, Detail | undefined>();
  const draftKey = (field: PassengerField) => `${keyOf(place)}:${field}`;

  function read(field: PassengerField): Edit | undefined {
    const edit = overflow.get(field) ?? (drafts.read(draftKey(field)) as Edit | null);
    if (edit?.field !== field) return undefined;
    const base = bases.get(field);
    return base && checksum(base) === edit.baseSum ? { ...edit, base, baseSum: undefined } : edit;
  }

  function remove(field: PassengerField) {
    overflow.delete(field);
    drafts.discard(draftKey(field));
  }

  return {
    all: () => PASSENGER_FIELDS.flatMap((field) => read(field) ?? []),
    read,
    put(edit) {
      overflow.delete(edit.field);
      bases.set(edit.field, edit.base);
      if (drafts.write(draftKey(edit.field), forDevice(edit))) return;
      // An older draft left in its place would be sent after a reload.
      remove(edit.field);
      overflow.set(edit.field, edit);
    },
    remove,
    isDurable: () => overflow.size === 0,
  };
}
