import { useReducer, type ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary';

/**
 * A remote that throws as it unmounts has lost its slot's boundary, so the app starts afresh. Any other
 * error leaves the page empty, and the server's watcher then brings the last good shell.
 */
export function LeftoverBoundary({ children }: { children: ReactNode }): ReactNode {
  const [round, restart] = useReducer((count: number) => count + 1, 0);
  function recover(error: unknown) {
    reportError(error);
    if (error instanceof Error && /\/releases\/(?!shell\/)/.test(error.stack ?? '')) restart();
  }
  return (
    <ErrorBoundary key={round} fallback={null} onError={recover}>
      {children}
    </ErrorBoundary>
  );
}
