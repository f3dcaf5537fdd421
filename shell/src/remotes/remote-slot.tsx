import { messages } from '@gangway/shared/contract';
import { RouteParamsContext } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LoadFailure } from '../layout/load-failure';
import { NothingToViewPage } from '../layout/nothing-to-view';
import { ErrorBoundary } from './error-boundary';
import { isReleased, loadSlot, loadedSlot, type LoadedSlot, type SlotName } from './load-slot';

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
export function RemoteSlot({ name }: { name: SlotName }): ReactNode {
  const [attempt, setAttempt] = useState(0);
  if (!isReleased(name)) return <NothingToViewPage />;

  const retry = () => setAttempt(attempt + 1);
  return (
    <ErrorBoundary
      key={`${name} ${attempt}`}
      fallback={<LoadFailure message={messages.unexpectedError} onRetry={retry} />}
    >
      <Attempt
        name={name}
        pending={<Skeleton />}
        failed={<LoadFailure message={messages.networkFailure} onRetry={retry} />}
      />
    </ErrorBoundary>
  );
}

const BACKGROUND_RETRY_MS = 30_000;

/** Runs a remote's module that has nothing to show, and so no Try again: it tries by itself. */
export function BackgroundSlot({ name }: { name: SlotName }): ReactNode {
  const [slot, setSlot] = useState<LoadedSlot>();
  useEffect(() => {
    if (slot) return;
    const load = () => void loadSlot(name).then(setSlot, () => undefined);
    const timer = setInterval(load, BACKGROUND_RETRY_MS);
    addEventListener('online', load);
    load();
    return () => {
      clearInterval(timer);
      removeEventListener('online', load);
    };
  }, [name, slot]);
  return <ErrorBoundary fallback={null}>{slot && <slot.Component />}</ErrorBoundary>;
}
