import { navigate, useRouteParams } from '@gangway/shared/platform';
import { useReducer } from 'react';

/** An empty or null value takes its name out of the address. */
export type QueryChanges = Record<string, string | null>;

export function addressWith(changes: QueryChanges): string {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return query.toString() ? `${location.pathname}?${query}` : location.pathname;
}

/** A list's search and filters live in the address, so that Back and a reload both keep them. */
export function useQuery(): [query: URLSearchParams, change: (changes: QueryChanges) => void] {
  // The shell hands out new parameters whenever the address changes, and that renders this again.
  useRouteParams();
  // The router's own render comes later, and a ticked box would spring back until then.
  const [, renderNow] = useReducer((count: number) => count + 1, 0);
  return [
    new URLSearchParams(location.search),
    (changes) => {
      navigate(addressWith(changes), { replace: true });
      renderNow();
    },
  ];
}
