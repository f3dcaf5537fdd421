import { phrases, t } from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

const UNAVAILABLE = phrases({
  anywhere: 'Sorry, bank details are unavailable.',
  'this-country': 'Sorry, bank details are unavailable for this country.',
  'other-countries': 'Sorry, bank details are unavailable for other countries.',
});

interface NoDetailsProps {
  brandName: string;
  where?: keyof typeof UNAVAILABLE;
}

export function NoDetails({ brandName, where = 'anywhere' }: NoDetailsProps): ReactNode {
  return (
    <Notice tone="warning" role="status">
      {UNAVAILABLE[where]} {t('Please contact {brand}.', { brand: brandName })}
    </Notice>
  );
}
