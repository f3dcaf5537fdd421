import type { LinkAccount } from '@gangway/shared/contract';
import { api } from '@gangway/shared/platform';
import { useEffect, useState } from 'react';

/** After this the form shows regardless, and submitting it tells whether the link works. */
const PATIENCE_MS = 3000;

export interface LinkState {
  isChecking: boolean;
  isDead: boolean;
  /** Undefined unless the server has said whose the link is. */
  account?: LinkAccount;
}

const UNKNOWN: LinkState = { isChecking: false, isDead: false };

/** Asks whom a mailed link is for, which spends nothing. `link` is its parts, from the address. */
export function useLinkAccount(path: string, link: Record<string, string | null>): LinkState {
  const isWhole = Number(link.userId) > 0 && Object.values(link).every(Boolean);
  const [body] = useState(link);
  const [state, setState] = useState<LinkState>({ isChecking: isWhole, isDead: !isWhole });

  useEffect(() => {
    if (!isWhole) return;
    const timer = setTimeout(() => setState(UNKNOWN), PATIENCE_MS);
    void api
      .post<{ data: LinkAccount | null }>(path, body)
      .then(
        ({ data }) => setState({ isChecking: false, isDead: !data, account: data ?? undefined }),
        () => setState(UNKNOWN),
      )
      .finally(() => clearTimeout(timer));
  }, [path, body, isWhole]);

  return state;
}
