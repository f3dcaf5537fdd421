import { paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { EmptyState, buttonClass } from '@gangway/shared/ui';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';

/** The shell shows this, since an older remote would offer the kept copy's blanks as a form. */
export function NeedsSignal({ reference }: { reference: string }): ReactNode {
  return (
    <EmptyState icon={WifiOff} title={t('These details need a signal')}>
      <p>
        {t(
          'We keep no passport details on this device. The form opens by itself once you are back online, and any unsent edits are safe.',
        )}
      </p>
      <Link to={paths.booking(reference, 'details')} className={buttonClass('secondary')}>
        {t('Back to guests')}
      </Link>
    </EmptyState>
  );
}
