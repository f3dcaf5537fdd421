import { Link } from '@gangway/shared/platform';
import { buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Row } from './row';
import { addressWith, useSearchParams } from './use-search-params';

/** A page is named by `after`, the row before it, which costs the same however far in it lies. */
export function Pager({ next }: { next: string | null }): ReactNode {
  const [params] = useSearchParams();
  const isFirst = !params.has('after');
  if (isFirst && !next) return null;

  const link = (label: string, after: string | null) => (
    <Link
      to={addressWith({ after })}
      className={buttonClass('secondary')}
      onClick={({ currentTarget }) => {
        // The pressed link may be gone on the next page, and the reader starts at the top.
        currentTarget.closest('main')?.focus({ preventScroll: true });
        scrollTo(0, 0);
      }}
    >
      {label}
    </Link>
  );
  return (
    <nav aria-label="Pages">
      <Row>
        {!isFirst && link('First page', null)}
        {next && link('Next page', next)}
      </Row>
    </nav>
  );
}
