import { paths } from '@gangway/shared/contract';
import { t, type TransferProvider } from '@gangway/shared/domain';
import { ExternalLink, buttonClass } from '@gangway/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './provider-offer.module.css';

interface ProviderOfferProps {
  provider: TransferProvider;
  /** Leave it out where the heading above already names the provider. */
  heading?: 'h2' | 'h3';
}

export function ProviderOffer({ provider, heading: Heading }: ProviderOfferProps): ReactNode {
  const [hasCode, setHasCode] = useState(true);
  const names = { provider: provider.name };
  return (
    <div className={styles.offer}>
      <div className={styles.words}>
        {Heading && <Heading className={styles.heading}>{t('Pay via {provider}', names)}</Heading>}
        <p>
          {hasCode
            ? t('Follow the link, or scan the code with your phone.')
            : t('Follow the link.')}
        </p>
        <ExternalLink href={provider.paymentUrl} className={buttonClass('primary')}>
          {t('Open {provider}', names)} <ArrowUpRight />
        </ExternalLink>
      </div>
      {hasCode && (
        <img
          className={styles.code}
          src={paths.paymentQrCode(provider.id)}
          alt={t('QR code of the link to {provider}', names)}
          width="164"
          height="164"
          onError={() => setHasCode(false)}
        />
      )}
    </div>
  );
}
