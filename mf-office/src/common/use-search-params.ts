import { navigate, useRouteParams } from '@gangway/shared/platform';
import { useReducer } from 'react';

/** An empty or null value takes its name out of the address. */
export type ParamChanges = Record<string, string | null>;

export function addressWith(changes: ParamChanges): string {
  const params = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  return params.toString() ? `${location.pathname}?${params}` : location.pathname;
}

/** A list's search and filters live in the address, so that Back and a reload both keep them. */
export function useSearchParams(): [
  params: URLSearchParams,
  change: (changes: ParamChanges) => void,
] {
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
