import { useEffect, useEffectEvent, useState } from 'react';

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
  set: (value: Value) => void;
  reload: () => void;
}

/** Loads again whenever `key` changes, and goes on showing what it has meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>, key = ''): Loaded<Value> {
  const [state, setState] = useState<Pick<Loaded<Value>, 'value' | 'error'>>({});
  const [round, setRound] = useState(0);
  const ask = useEffectEvent(load);
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (value) => isCurrent && setState({ value }),
      (error: unknown) => isCurrent && setState(({ value }) => ({ value, error })),
    );
    return () => void (isCurrent = false);
  }, [key, round]);
  return { ...state, set: (value) => setState({ value }), reload: () => setRound(round + 1) };
}
