import type { LiveRelease } from '@gangway/shared/contract';
import { ApiError, RouteParamsContext, describeFailure } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LoadFailure } from '../layout/load-failure';
import { ErrorBoundary } from './error-boundary';
import { openSlot, readySlot, type OpenSlot } from './open-slot';
import { reportFailure } from './report-failure';
import { SLOTS, type SlotName } from './slots';
import { enter, visitTo } from './visits';

/** What takes a module's place while it is not there. */
export interface Fallbacks {
  pending: ReactNode;
  failed: (message: string, retry: () => void) => ReactNode;
}

const PAGE_FALLBACKS: Fallbacks = {
  pending: <Skeleton />,
  failed: (message, retry) => <LoadFailure message={message} onRetry={retry} />,
};

// State rather than React.lazy, which remembers a rejection and holds a fallback for 300 ms.
interface Progress {
  /** Undefined while loading, and null when no release is left to try. */
  slot: OpenSlot | null | undefined;
  /** A release that throws is mounted once more before it is given up. */
  isSecondTry: boolean;
  crashed: LiveRelease[];
}

const START: Progress = { slot: undefined, isSecondTry: false, crashed: [] };

interface SlotProps {
  name: SlotName;
  fallbacks?: Fallbacks;
  /** Called when the module has thrown, and so will be mounted afresh. */
  onCrash?: () => void;
}

function Slot({ name, fallbacks: { pending, failed } = PAGE_FALLBACKS, onCrash }: SlotProps) {
  const { remote } = SLOTS[name];
  const params = useParams();
  const [{ slot, isSecondTry, crashed }, setProgress] = useState<Progress>(() => ({
    ...START,
    slot: readySlot(name),
  }));
  const isLoading = slot === undefined;

  useEffect(() => enter(remote), [remote]);
  // A slot that was ready at once has not been through openSlot, which fixes the visit's release.
  useEffect(() => void (visitTo(remote).release ??= slot?.release), [remote, slot]);
  useEffect(() => {
    if (!isLoading) return;
    void openSlot(name, crashed).then((opened) =>
      setProgress({ slot: opened, isSecondTry: false, crashed }),
    );
  }, [name, isLoading, crashed]);

  if (isLoading) return pending;
  if (!slot) {
    const message = describeFailure(crashed.length > 0 ? null : new ApiError(0));
    return failed(message, () => setProgress(START));
  }

  const { Component, release } = slot;
  function recover(error: unknown) {
    onCrash?.();
    if (!isSecondTry) return setProgress({ slot, isSecondTry: true, crashed });
    reportFailure({ remote, id: release.id, kind: 'render' }, error);
    setProgress({ ...START, crashed: [...crashed, release] });
  }
  return (
    <ErrorBoundary key={String(isSecondTry)} fallback={null} onError={recover}>
      <Suspense fallback={pending}>
        <div data-remote={remote} data-release={release.id}>
          <RouteParamsContext value={params}>
            <Component />
          </RouteParamsContext>
        </div>
      </Suspense>
    </ErrorBoundary>
  );
}

/** Mounts a remote's module. Whatever goes wrong with it stays inside this slot. */
export function RemoteSlot(props: SlotProps): ReactNode {
  return <Slot key={props.name} {...props} />;
}
