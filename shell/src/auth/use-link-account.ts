import { callApi } from '@gangway/shared/client';
import {
  lookUpEmailLinkCall,
  lookUpSignInLinkCall,
  lookUpPasswordLinkCall,
  type BodyOf,
  type LinkAccount,
  type RequestOf,
} from '@gangway/shared/contract';
import { useEffect, useState } from 'react';

/** After this the form shows regardless, and submitting it tells whether the link works. */
const PATIENCE_MS = 3000;

export interface LinkState {
  isChecking: boolean;
  isDead: boolean;
  /** Undefined unless the server has said whose the link is. */
  account?: LinkAccount;
}

type LookUp =
  typeof lookUpPasswordLinkCall | typeof lookUpEmailLinkCall | typeof lookUpSignInLinkCall;

const UNKNOWN: LinkState = { isChecking: false, isDead: false };

/** Asks whom a mailed link is for, which spends nothing. `link` is its parts, from the address. */
export function useLinkAccount(call: LookUp, link: BodyOf<LookUp>): LinkState {
  const isWhole = link.userId > 0 && Object.values(link).every(Boolean);
  const [body] = useState(link);
  const [state, setState] = useState<LinkState>({ isChecking: isWhole, isDead: !isWhole });

  useEffect(() => {
    if (!isWhole) return;
    const timer = setTimeout(() => setState(UNKNOWN), PATIENCE_MS);
    void callApi(call, { body } as RequestOf<LookUp>)
      .then(
        ({ data }) => setState({ isChecking: false, isDead: !data, account: data ?? undefined }),
        () => setState(UNKNOWN),
      )
      .finally(() => clearTimeout(timer));
  }, [call, body, isWhole]);

  return state;
}
