import { t, transferProviders, type TransferProvider } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { Landmark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './bank-transfer-buttons.module.css';
import { BankTransferDialog } from './bank-transfer-dialog';
import { ProviderDialog } from './provider-dialog';

export function BankTransferButtons(): ReactNode {
  const providers = transferProviders(useSummary().bankOptions);
  const [opened, setOpened] = useState<TransferProvider | 'accounts' | null>(null);
  const close = () => setOpened(null);

  return (
    <div className={styles.buttons}>
      {providers.map((provider) => (
        <Button key={provider.id} look="secondary" onClick={() => setOpened(provider)}>
          <span>
            {t('Pay with {provider}', { provider: provider.name })}{' '}
            <span className={styles.promise}>{t('High speed, low fee transfers.')}</span>
          </span>
        </Button>
      ))}
      {providers.length > 0 && <p className={styles.or}>{t('OR')}</p>}
      <Button look="secondary" className={styles.banks} onClick={() => setOpened('accounts')}>
        <Landmark /> {t('INTERNATIONAL BANK TRANSFERS')}
      </Button>

      {opened === 'accounts' ? (
        <BankTransferDialog onClose={close} />
      ) : (
        opened && <ProviderDialog provider={opened} onClose={close} />
      )}
    </div>
  );
}
