import { t } from '@gangway/shared/domain';
import { bus, useSummary } from '@gangway/shared/platform';
import { Button, Card, PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './page.module.css';

export default function Page(): ReactNode {
  const { booking } = useSummary();
  return (
    <Card>
      <PageHeading title={t('__Title__')} route={booking.route} />
      <p className={styles.intro}>
        {t('Is there anything that you need for booking {reference}?', {
          reference: booking.reference,
        })}
      </p>
      <div>
        <Button onClick={() => bus.emit('dialog:requested', { dialog: 'contact' })}>
          {t('Ask us')}
        </Button>
      </div>
    </Card>
  );
}
