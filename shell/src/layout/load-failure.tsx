import { t } from '@gangway/shared/domain';
import { Button, EmptyState } from '@gangway/shared/ui';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';

export function LoadFailure(props: { message: string; onRetry: () => void }): ReactNode {
  return (
    <EmptyState icon={CloudOff} title={t('We could not load this page')}>
      <p role="alert">{props.message}</p>
      <Button onClick={props.onRetry}>{t('Try again')}</Button>
    </EmptyState>
  );
}
