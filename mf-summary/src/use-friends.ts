import { outboxPost } from '@gangway/shared/client';
import { friendsToWire, saveFriendsCall } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, normaliseText, t, type Booking } from '@gangway/shared/domain';
import { drafts, outbox, type KeptPost } from '@gangway/shared/platform';
import { useState, useSyncExternalStore } from 'react';

/** The server's limit. */
const MOST_REPLACED = 20;

/** What the form's controls hold. */
interface Entry {
  hasFriends: boolean;
  names: string;
}

interface Edit extends Entry {
  /** The names that this device has seen or sent, which alone it may overwrite. */
  replaces: string[];
}

export interface Friends {
  entry: Entry;
  problem: string | undefined;
  isUnsent: boolean;
  /** Other names have been saved elsewhere since this edit was begun. */
  isInConflict: boolean;
  /** Keeps the change on the device at once, from where the shell sends it. */
  change: (change: Partial<Entry>) => void;
  /** Sends now. In a conflict, this is the choice to overwrite. */
  save: () => ReturnType<typeof outbox.send>;
  discard: () => void;
}

function entryOf(names: string): Entry {
  return { hasFriends: names !== '', names };
}

function namesOf({ hasFriends, names }: Entry): string {
  return hasFriends ? normaliseText(names) : '';
}

/** Not from `messages`, which would put every one of them before the first screen. */
function problemWith(entry: Entry): string | undefined {
  const { length } = namesOf(entry);
  if (entry.hasFriends && length === 0) return t('This field is required');
  return length > MAX_TEXT_LENGTH
    ? t('This field should have at most {length} characters', { length: MAX_TEXT_LENGTH })
    : undefined;
}

function useKeptEdit(key: string): KeptPost<Edit> | null {
  // As text, since a store's snapshot must be equal while nothing changes.
  const json = useSyncExternalStore(drafts.subscribe, () => JSON.stringify(outbox.read(key)));
  return JSON.parse(json) as KeptPost<Edit> | null;
}

export function useFriends({ id, friends: saved }: Booking): Friends {
  const key = `friends:${id}`;
  const kept = useKeptEdit(key);
  // Shown between an edit's leaving the outbox and the booking's reload.
  const [latest, setLatest] = useState<Entry>(kept?.entry ?? entryOf(saved));
  const [followed, setFollowed] = useState(saved);
  const entry = kept?.entry ?? latest;
  if (followed !== saved) {
    setFollowed(saved);
    if (!kept && namesOf(latest) !== saved) setLatest(entryOf(saved));
  }

  // Even a try that got no response may have arrived.
  const known = kept?.entry
    ? [...kept.entry.replaces, ...(kept.wasTried ? [namesOf(entry)] : [])]
    : [saved, namesOf(entry)];
  const isInConflict = !known.includes(saved) && namesOf(entry) !== saved;

  function postOf({ hasFriends, names }: Entry, replaced: string[]): KeptPost<Edit> {
    const replaces = [...new Set(replaced)].slice(0, MOST_REPLACED);
    const edit = { hasFriends, names, replaces };
    return {
      ...outboxPost(saveFriendsCall, { ...friendsToWire(id, namesOf(edit)), replaces }),
      refusal: t('Your friends’ names were not saved.'),
      entry: edit,
    };
  }

  return {
    entry,
    problem: problemWith(entry),
    isUnsent: kept !== null,
    isInConflict,
    change(change) {
      const next = { ...entry, ...change };
      setLatest(next);
      const isUndone = [saved, ...known].every((names) => names === namesOf(next));
      const isHeld = isInConflict || problemWith(next) !== undefined;
      if (isUndone) outbox.discard(key);
      else outbox.keep(key, { ...postOf(next, known), isHeld });
    },
    save() {
      setLatest(entry);
      return outbox.send(key, postOf(entry, [saved, ...known]));
    },
    discard() {
      setLatest(entryOf(saved));
      outbox.discard(key);
    },
  };
}
