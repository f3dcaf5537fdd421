import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';
import { loadModule } from './load-module';
import { useReleaseMap } from './release-map';
import type { NamedSlot } from './slots';

const RETRY_MS = 30_000;

/** Runs a remote's module that has nothing to show, and so no Try again: it tries by itself. */
export function BackgroundSlot({ remote, module }: NamedSlot): ReactNode {
  const [loaded, setLoaded] = useState<{ Component: ComponentType }>();
  const release = useReleaseMap((releases) => releases[remote]);

  useEffect(() => {
    if (loaded || !release) return;
    const load = () =>
      void loadModule(release, module).then(
        (Component) => setLoaded({ Component }),
        () => undefined,
      );
    const timer = setInterval(load, RETRY_MS);
    addEventListener('online', load);
    load();
    return () => {
      clearInterval(timer);
      removeEventListener('online', load);
    };
  }, [release, module, loaded]);

  return <ErrorBoundary fallback={null}>{loaded && <loaded.Component />}</ErrorBoundary>;
}
