import { ApiError } from '@gangway/shared/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { LoadFailure } from '../layout/load-failure';
import { PendingAuthPage } from './auth-page';
import type * as linkPages from './link-pages';

type Pages = typeof linkPages;

/** Keeps a page that is opened once off the path to the summary. React.lazy could not try again. */
export function LinkPage({ name }: { name: keyof Pages }): ReactNode {
  const [pages, setPages] = useState<Pages | 'failed'>();
  useEffect(() => {
    if (!pages)
      import(/* webpackChunkName: 'link-pages' */ './link-pages').then(setPages, () =>
        setPages('failed'),
      );
  }, [pages]);

  if (!pages) return <PendingAuthPage />;
  if (pages === 'failed') {
    return (
      <PendingAuthPage>
        <LoadFailure message={new ApiError(0).message} onRetry={() => setPages(undefined)} />
      </PendingAuthPage>
    );
  }
  const Page = pages[name];
  return <Page />;
}
