import { useEffect, useEffectEvent } from 'react';

/** A tab can lie open for days, while someone else pays. */
export function useOnReturn(act: () => unknown): void {
  const onChange = useEffectEvent(() => void (document.hidden || act()));
  useEffect(() => {
    const listener = () => onChange();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
}
