import { messages } from '@gangway/shared/contract';
import { RouteParamsContext } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LoadFailure } from '../layout/load-failure';
import { NothingToViewPage } from '../layout/nothing-to-view';
import { ErrorBoundary } from './error-boundary';
import { isReleased, loadSlot, loadedSlot, type SlotName } from './load-slot';

/** What takes a module's place while it is not there. */
export interface StandIns {
  unreleased: ReactNode;
  pending: ReactNode;
  failed: (message: string, retry: () => void) => ReactNode;
}

const PAGE_STAND_INS: StandIns = {
  unreleased: <NothingToViewPage />,
  pending: <Skeleton />,
  failed: (message, retry) => <LoadFailure message={message} onRetry={retry} />,
};

interface AttemptProps {
  name: SlotName;
  pending: ReactNode;
  failed: ReactNode;
}

// State rather than React.lazy, which remembers a rejection and holds a fallback for 300 ms.
function useSlot(name: SlotName) {
  const [slot, setSlot] = useState(() => loadedSlot(name));
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    loadSlot(name).then(setSlot, () => setHasFailed(true));
  }, [name]);
  return { slot, hasFailed };
}

function Attempt({ name, pending, failed }: AttemptProps) {
  const params = useParams();
  const { slot, hasFailed } = useSlot(name);
  if (!slot) return hasFailed ? failed : pending;
  return (
    <Suspense fallback={pending}>
      <div data-remote={slot.remote} data-release={slot.releaseId}>
        <RouteParamsContext value={params}>
          <slot.Component />
        </RouteParamsContext>
      </div>
    </Suspense>
  );
}

/** Mounts a remote's module. Whatever goes wrong with it stays inside this slot. */
export function RemoteSlot(props: { name: SlotName; standIns?: StandIns }): ReactNode {
  const { name, standIns: { unreleased, pending, failed } = PAGE_STAND_INS } = props;
  const [attempt, setAttempt] = useState(0);
  if (!isReleased(name)) return unreleased;

  const retry = () => setAttempt(attempt + 1);
  return (
    <ErrorBoundary key={`${name} ${attempt}`} fallback={failed(messages.unexpectedError, retry)}>
      <Attempt name={name} pending={pending} failed={failed(messages.networkFailure, retry)} />
    </ErrorBoundary>
  );
}

/** Runs a remote's module that has nothing to show, and so no failure to show either. */
export function BackgroundSlot({ name }: { name: SlotName }): ReactNode {
  const { slot } = useSlot(name);
  return <ErrorBoundary fallback={null}>{slot && <slot.Component />}</ErrorBoundary>;
}
