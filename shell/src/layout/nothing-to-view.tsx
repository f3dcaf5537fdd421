import { t } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Dialog, EmailLink } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export function NothingToViewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { email } = useSummary().booking.brand;
  return (
    <Dialog title={t('Nothing to view just yet :)')} onClose={onClose}>
      <p>{t('Please get in touch if you have any questions.')}</p>
      <p>
        <EmailLink address={email} />
      </p>
    </Dialog>
  );
}
