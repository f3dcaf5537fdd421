import type { LiveRelease } from '@gangway/shared/contract';
import { currentLanguage } from '@gangway/shared/domain';
import { ApiError, RouteParamsContext, describeFailure, watcher } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LoadFailure } from '../layout/load-failure';
import { ErrorBoundary } from './error-boundary';
import { openSlot, readySlot, type OpenSlot } from './open-slot';
import type { Slot } from './slots';
import { enter, setVisitedRelease, visitedRelease } from './visits';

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
  open: OpenSlot | null | undefined;
  /** A release that throws is mounted once more before it is given up. */
  isSecondTry: boolean;
  crashed: LiveRelease[];
}

const START: Progress = { open: undefined, isSecondTry: false, crashed: [] };

interface SlotProps {
  slot: Slot;
  fallbacks?: Fallbacks;
  /** Called when the module has thrown, and so will be mounted afresh. */
  onCrash?: () => void;
  onMount?: (release: LiveRelease) => void;
  /** For the module to place. */
  children?: ReactNode;
}

function FilledSlot({
  fallbacks: { pending, failed } = PAGE_FALLBACKS,
  onCrash,
  onMount,
  ...props
}: SlotProps) {
  // Its key stands for the slot, whose object may be made anew.
  const [slot] = useState(props.slot);
  const { remote } = slot;
  const params = useParams();
  const [{ open, isSecondTry, crashed }, setProgress] = useState<Progress>(() => ({
    ...START,
    open: readySlot(slot),
  }));
  const isLoading = open === undefined;

  useEffect(() => enter(remote), [remote]);
  // A slot that was ready at once has not been through openSlot, which fixes the visit's release.
  useEffect(
    () => setVisitedRelease(remote, visitedRelease(remote) ?? open?.release),
    [remote, open],
  );
  useEffect(() => {
    if (!isLoading) return;
    void openSlot(slot, crashed).then((opened) =>
      setProgress({ open: opened, isSecondTry: false, crashed }),
    );
  }, [slot, isLoading, crashed]);

  const noteMount = useEffectEvent((release: LiveRelease) => {
    watcher()?.used('mount', { remote, id: release.id });
    onMount?.(release);
  });
  useEffect(() => void (open && noteMount(open.release)), [open]);

  if (isLoading) return pending;
  if (!open) {
    const message = describeFailure(crashed.length > 0 ? null : new ApiError(0));
    return failed(message, () => setProgress(START));
  }

  const { Component, release } = open;
  const lang = release.languages?.includes(currentLanguage()) ? undefined : 'en';
  function recover(error: unknown) {
    watcher()?.failed('render', error, { remote, id: release.id });
    onCrash?.();
    if (!isSecondTry) return setProgress({ open, isSecondTry: true, crashed });
    setProgress({ ...START, crashed: [...crashed, release] });
  }
  return (
    <ErrorBoundary key={String(isSecondTry)} fallback={null} onError={recover}>
      <Suspense fallback={pending}>
        <div data-remote={remote} data-release={release.id} lang={lang}>
          <RouteParamsContext value={params}>
            <Component>{props.children}</Component>
          </RouteParamsContext>
        </div>
      </Suspense>
    </ErrorBoundary>
  );
}

/** Mounts a remote's module. Whatever goes wrong with it stays inside this slot. */
export function RemoteSlot(props: SlotProps): ReactNode {
  const { slot } = props;
  return <FilledSlot key={slot.remote + ('path' in slot ? slot.path : slot.module)} {...props} />;
}
