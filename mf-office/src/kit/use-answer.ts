import { api } from '@gangway/shared/platform';
import { useCallback, useEffect, useState } from 'react';

export interface Answer<Data> {
  /** The last that arrived. It stays while the next is on its way, so that nothing flickers. */
  data: Data | undefined;
  error: unknown;
  isLoading: boolean;
  reload: () => void;
}

/** The `data` of a GET call, fetched again whenever `path` or `revision` changes. */
export function useAnswer<Data>(path: string, revision = ''): Answer<Data> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{
    path?: string;
    request?: string;
    data?: Data;
    error?: unknown;
  }>({});
  const request = `${round} ${revision} ${path}`;

  useEffect(() => {
    let isWanted = true;
    api.get<{ data: Data }>(path).then(
      ({ data }) => isWanted && setLast({ path, request, data }),
      // A failed reload keeps the page, and whatever is being typed on it.
      (error: unknown) =>
        isWanted &&
        setLast((was) => ({
          path,
          request,
          error,
          data: was.path === path ? was.data : undefined,
        })),
    );
    return () => {
      isWanted = false;
    };
  }, [path, request]);

  const isLoading = last.request !== request;
  const reload = useCallback(() => setRound((count) => count + 1), []);
  return { data: last.data, error: isLoading ? undefined : last.error, isLoading, reload };
}
