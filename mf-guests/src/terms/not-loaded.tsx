import { t } from '@gangway/shared/domain';
import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, EmptyState, Skeleton } from '@gangway/shared/ui';
import { CloudOff, Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';

export function NotLoaded({ error, reload }: { error?: unknown; reload: () => void }): ReactNode {
  if (error === undefined) return <Skeleton />;
  const isDead = error instanceof ApiError && error.status === 400;
  return (
    <EmptyState
      icon={isDead ? Link2Off : CloudOff}
      title={isDead ? t('This link has ended') : t('We could not load the terms')}
    >
      <p role="alert">{describeFailure(error)}</p>
      {!isDead && <Button onClick={reload}>{t('Try again')}</Button>}
    </EmptyState>
  );
}
