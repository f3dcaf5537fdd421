import { phrases, t } from '@gangway/shared/domain';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './copy-button.module.css';

const CONFIRMED_FOR_MS = 2500;

const OUTCOMES = phrases({ copied: 'Copied', failed: 'Could not copy' });

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMED_FOR_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // Browsers inside other apps often withhold the clipboard.
      setOutcome('failed');
    }
  }

  return (
    <span className={styles.copy}>
      <button type="button" aria-label={t('Copy {label}', { label })} onClick={() => void copy()}>
        {outcome === 'copied' ? <Check /> : <Copy />}
      </button>
      <span role="status">
        {outcome && <span className={styles.outcome}>{OUTCOMES[outcome]}</span>}
      </span>
    </span>
  );
}
