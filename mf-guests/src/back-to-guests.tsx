import { paths } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { buttonClass } from '@gangway/shared/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';

export function BackToGuests({ reference }: { reference: string }): ReactNode {
  return (
    <Link to={paths.booking(reference, 'details')} className={buttonClass('plain')}>
      <ArrowLeft /> {t('Back to guests')}
    </Link>
  );
}
