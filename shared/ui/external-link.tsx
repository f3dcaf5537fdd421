import type { ComponentProps, ReactNode } from 'react';

/** Opens in a new tab, so that the guest keeps their place in the portal. */
export function ExternalLink(anchor: ComponentProps<'a'>): ReactNode {
  return <a target="_blank" rel="noreferrer" {...anchor} />;
}

export function EmailLink({ address }: { address: string }): ReactNode {
  return <a href={`mailto:${address}`}>{address}</a>;
}
