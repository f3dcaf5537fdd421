import { navigate } from '@gangway/shared/platform';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { pagesNeededAt } from './declared-pages';
import { catchUp } from './release-map';

/** The page may be one of a preview, or newer than this tab. If it is neither, the guest moves on. */
export function UnknownPage({ instead }: { instead: string }): null {
  const { pathname } = useLocation();
  useEffect(() => {
    let isShown = true;
    void catchUp().then(() => {
      if (isShown && pagesNeededAt(pathname).length === 0) navigate(instead, { replace: true });
    });
    return () => void (isShown = false);
  }, [pathname, instead]);
  return null;
}
