import { t } from '@gangway/shared/domain';
import { Button } from '@gangway/shared/ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { setPageLanguage } from '../language/page-language';
import { applyBrand } from '../layout/brand-look';
import { BrandMark } from '../layout/brand-mark';
import { Frame } from '../layout/frame';
import { RemoteSlot } from '../remotes/remote-slot';
import { SLOTS } from '../remotes/slots';
import { signOut } from '../session/session';

/** The remote has its own pages under this path, so that its team can add one without the shell. */
export function OfficeArea(): ReactNode {
  // The office serves every brand, and wears none.
  useLayoutEffect(() => applyBrand(null), []);
  useLayoutEffect(() => setPageLanguage('en'), []);
  const bar = (
    <>
      <BrandMark brand={null} />
      <Button look="plain" onClick={signOut}>
        {t('Sign out')}
      </Button>
    </>
  );
  return (
    <Frame bar={bar} width="wide">
      <RemoteSlot slot={SLOTS.office} />
    </Frame>
  );
}
