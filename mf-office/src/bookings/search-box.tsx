import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { TextField } from '@gangway/shared/ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

const TYPING_PAUSE_MS = 200;

interface SearchBoxProps {
  label?: string;
  placeholder?: string;
  /** What the address holds. */
  words: string;
  onSearch: (words: string) => void;
}

/** Searches when the typing pauses, and follows the address when something else changes it. */
export function SearchBox({ words, onSearch, ...names }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === words) setTyped(null);
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      label="Search"
      type="search"
      placeholder="Reference, name or email"
      {...names}
      autoComplete="off"
      spellCheck={false}
      maxLength={MAX_TEXT_LENGTH}
      value={typed ?? words}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
