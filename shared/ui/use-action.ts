import { useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is under way. */
  run: (...args: Args) => void;
  isPending: boolean;
  /** What the last run threw, until the next one starts. */
  error: unknown;
  clearError: () => void;
}

/** Something slow that a press starts, and that a second press must not start again. */
export function useAction<Args extends unknown[]>(
  action: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [isPending, setIsPending] = useState(false);
  const [error, setError] = useState<unknown>();
  // State alone would let through a second press that comes before the next render.
  const isRunning = useRef(false);
  const clearError = () => setError(undefined);

  async function run(...args: Args) {
    if (isRunning.current) return;
    isRunning.current = true;
    setIsPending(true);
    clearError();
    try {
      await action(...args);
    } catch (thrown) {
      setError(thrown);
    }
    isRunning.current = false;
    setIsPending(false);
  }

  return { run: (...args) => void run(...args), isPending, error, clearError };
}
