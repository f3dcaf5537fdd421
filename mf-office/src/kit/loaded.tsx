import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, EmptyState, Notice, Skeleton, Spinner } from '@gangway/shared/ui';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { NotFound } from './not-found';
import type { Answer } from './use-answer';

interface LoadedProps<Data> {
  answer: Answer<Data>;
  children: (data: Data) => ReactNode;
}

/** A part of a page that waits for a call. */
export function Loaded<Data>({ answer, children }: LoadedProps<Data>): ReactNode {
  const { data, error, reload } = answer;
  if (data === undefined && !error) {
    return (
      <p role="status">
        <Spinner /> Loading
      </p>
    );
  }
  const retry = (
    <Button look="secondary" onClick={reload}>
      Try again
    </Button>
  );
  return (
    <>
      {Boolean(error) && (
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
  const { data, error, reload } = props.answer;
  if (data !== undefined) return <Loaded {...props} />;
  if (!error) return <Skeleton />;
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return <NotFound>{props.missing}</NotFound>;
  }
  return (
    <EmptyState icon={CloudOff} title="We could not load this page">
      <p role="alert">{describeFailure(error)}</p>
      <Button onClick={reload}>Try again</Button>
    </EmptyState>
  );
}
