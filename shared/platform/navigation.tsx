import { createContext, use, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { theHost, type Host } from './host';

export type RouteParams = Readonly<Record<string, string | undefined>>;

/** The shell fills this around each remote. */
export const RouteParamsContext = createContext<RouteParams>({});

export function useRouteParams(): RouteParams {
  return use(RouteParamsContext);
}

export const navigate: Host['navigate'] = (path, options) => theHost().navigate(path, options);

/** A link within the portal, followed without a page load. */
export function Link({
  to,
  ...anchor
}: Omit<ComponentProps<'a'>, 'href'> & { to: string }): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>) {
    anchor.onClick?.(event);
    const wantsAnotherTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || wantsAnotherTab || anchor.target) return;
    event.preventDefault();
    navigate(to, { replace: to === location.pathname });
  }
  return <a {...anchor} href={to} onClick={follow} />;
}
