import { api } from '@gangway/shared/platform';
import { useCallback, useEffect, useState } from 'react';

export interface Answer<Data> {
  /** The last that arrived. It stays while the next is on its way, so that nothing flickers. */
  data: Data | undefined;
  error: unknown;
  isLoading: boolean;
  reload: () => void;
}

/** The `data` of a GET call, fetched again whenever `path` changes. */
export function useAnswer<Data>(path: string): Answer<Data> {
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ request?: string; data?: Data; error?: unknown }>({});
  const request = `${round} ${path}`;

  useEffect(() => {
    let isWanted = true;
    api.get<{ data: Data }>(path).then(
      ({ data }) => isWanted && setLast({ request, data }),
      (error: unknown) => isWanted && setLast({ request, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [path, request]);

  const isLoading = last.request !== request;
  const reload = useCallback(() => setRound((count) => count + 1), []);
  return { data: last.data, error: isLoading ? undefined : last.error, isLoading, reload };
}
