import { callApi } from '@gangway/shared/client';
import { urlOf, type Call, type DataOf, type RequestArgument } from '@gangway/shared/contract';
import {
  QueryClient,
  QueryClientProvider,
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Money and passports are kept only while a page shows them, so no page opens on old figures.
        gcTime: 0,
        // Offline, a read fails and says so, where it would otherwise wait without a word.
        networkMode: 'always',
        // A page changes under a clerk only after something that they did.
        retry: false,
        refetchOnWindowFocus: false,
        refetchOnReconnect: false,
        // Every response is a new object, so an effect can tell that one has come.
        structuralSharing: false,
      },
    },
  });
}

/** The client lives as long as the office is mounted, which the shell does anew for each person. */
export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

/** The `data` of a GET call. The last stays while the next is on its way, so nothing flickers. */
export function useOfficeQuery<C extends Call & { method: 'GET' }>(
  call: C,
  ...request: RequestArgument<C>
): UseQueryResult<DataOf<C>> {
  return useQuery({
    queryKey: [urlOf(call, request[0])],
    // Taking the signal has the read forgotten when its page is left, so that a return asks afresh.
    async queryFn({ signal }) {
      const { data } = (await callApi(call, ...request)) as { data: DataOf<C> };
      signal.throwIfAborted();
      return data;
    },
    placeholderData: keepPreviousData,
  });
}

/** Reads everything on the page again, as is needed after a write. */
export function useRefresh(): () => void {
  const client = useQueryClient();
  // Invalidating alone would settle for a first read that set out before the write.
  return () => void client.cancelQueries().then(() => client.invalidateQueries());
}
