import { watcher } from '@gangway/shared/platform';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';
import { loadModule } from './load-module';
import { useReleaseMap } from './release-map';
import type { NamedSlot } from './slots';

const RETRY_MS = 30_000;

/** Runs a remote's module that has nothing to show, and so no Try again: it tries by itself. */
export function BackgroundSlot({ remote, module }: NamedSlot): ReactNode {
  const [loaded, setLoaded] = useState<{ Component: ComponentType; id: string }>();
  const release = useReleaseMap((releases) => releases[remote]);

  useEffect(() => {
    if (loaded || !release) return;
    const load = () =>
      void loadModule(release, module).then(
        (Component) => {
          setLoaded({ Component, id: release.id });
          watcher()?.used('mount', { remote, id: release.id });
        },
        (error: unknown) => watcher()?.failed('load', error, { remote, id: release.id }),
      );
    const timer = setInterval(load, RETRY_MS);
    addEventListener('online', load);
    load();
    return () => {
      clearInterval(timer);
      removeEventListener('online', load);
    };
  }, [remote, release, module, loaded]);

  if (!loaded) return null;
  const report = (error: unknown) => watcher()?.failed('render', error, { remote, id: loaded.id });
  return (
    <ErrorBoundary fallback={null} onError={report}>
      <loaded.Component />
    </ErrorBoundary>
  );
}
