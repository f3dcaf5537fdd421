import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './copy-button.module.css';

const CONFIRMED_FOR_MS = 2500;

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const [outcome, setOutcome] = useState<'Copied' | 'Could not copy' | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMED_FOR_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // Browsers inside other apps often withhold the clipboard.
      setOutcome('Could not copy');
    }
  }

  return (
    <span className={styles.copy}>
      <button type="button" aria-label={`Copy ${label}`} onClick={() => void copy()}>
        {outcome === 'Copied' ? <Check /> : <Copy />}
      </button>
      <span role="status">{outcome && <span className={styles.outcome}>{outcome}</span>}</span>
    </span>
  );
}
