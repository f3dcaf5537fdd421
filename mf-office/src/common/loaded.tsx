import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, EmptyState, Notice, Skeleton, Spinner } from '@gangway/shared/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { NotFound } from './not-found';
import { useRefresh } from './queries';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A failure goes from view while the call is tried again. */
function errorOf({ error, isFetching }: UseQueryResult): Error | null {
  return isFetching ? null : error;
}

/** A part of a page that waits for a call. A failed refresh keeps it, and what is typed on it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data } = query;
  const error = errorOf(query);
  const refresh = useRefresh();
  if (data === undefined && !error) {
    return (
      <p role="status">
        <Spinner /> Loading
      </p>
    );
  }
  const retry = (
    <Button look="secondary" onClick={refresh}>
      Try again
    </Button>
  );
  return (
    <>
      {error && (
        <Notice tone="danger" role="alert" action={retry}>
          {data !== undefined && 'This may be out of date. '}
          {describeFailure(error)}
        </Notice>
      )}
      {data !== undefined && children(data)}
    </>
  );
}

/** A whole page that waits for a call. `missing` is what it says when there is no such thing. */
export function LoadedPage<Data>(props: LoadedProps<Data> & { missing: string }): ReactNode {
  const error = errorOf(props.query);
  const refresh = useRefresh();
  if (props.query.data !== undefined) return <Loaded {...props} />;
  if (!error) return <Skeleton />;
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return <NotFound>{props.missing}</NotFound>;
  }
  return (
    <EmptyState icon={CloudOff} title="We could not load this page">
      <p role="alert">{describeFailure(error)}</p>
      <Button onClick={refresh}>Try again</Button>
    </EmptyState>
  );
}
