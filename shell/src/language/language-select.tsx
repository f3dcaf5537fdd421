import { LANGUAGES, LANGUAGE_CODES, t, type Language } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Spinner } from '@gangway/shared/ui';
import { Globe } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useOpenDialog } from '../layout/use-open-dialog';
import { chooseLanguage } from './choice';
import styles from './language-select.module.css';
import { usePageLanguage } from './page-language';

export function LanguageSelect(): ReactNode {
  const language = usePageLanguage();
  const [coming, setComing] = useState<Language>();
  const dialog = useOpenDialog();

  function choose(chosen: Language) {
    setComing(chosen);
    void chooseLanguage(chosen)
      .catch(() =>
        toast.error(
          t('We could not load that language. Please check your connection and try again.'),
        ),
      )
      .finally(() => setComing((latest) => (latest === chosen ? undefined : latest)));
  }

  const control = (
    <div className={styles.language}>
      <span className={styles.face} aria-hidden>
        {coming ? <Spinner /> : <Globe />}
        <span>{language.toUpperCase()}</span>
      </span>
      <select
        aria-label={t('Language')}
        value={coming ?? language}
        onChange={({ target }) => choose(target.value as Language)}
      >
        {LANGUAGE_CODES.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGES[code]}
          </option>
        ))}
      </select>
    </div>
  );
  // An opening dialog blocks the bar before the guest has had a chance to choose.
  const heading = dialog?.closest('[data-opening]') && dialog.querySelector('h2')?.parentElement;
  return heading ? createPortal(control, heading) : control;
}
