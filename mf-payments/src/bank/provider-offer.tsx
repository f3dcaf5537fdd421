import { paths } from '@gangway/shared/contract';
import type { TransferProvider } from '@gangway/shared/domain';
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
  return (
    <div className={styles.offer}>
      <div className={styles.words}>
        {Heading && <Heading className={styles.heading}>Pay via {provider.name}</Heading>}
        <p>Follow the link{hasCode && ', or scan the code with your phone'}.</p>
        <ExternalLink href={provider.paymentUrl} className={buttonClass('primary')}>
          Open {provider.name} <ArrowUpRight />
        </ExternalLink>
      </div>
      {hasCode && (
        <img
          className={styles.code}
          src={paths.paymentQrCode(provider.id)}
          alt={`QR code of the link to ${provider.name}`}
          width="164"
          height="164"
          onError={() => setHasCode(false)}
        />
      )}
    </div>
  );
}
