import type { BrandLook } from '@gangway/shared/domain';
import { bus } from '@gangway/shared/platform';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { translated, type DeclaredPage } from '../remotes/declared-pages';
import { RemoteSlot } from '../remotes/remote-slot';
import { lastBrand, applyBrand } from './brand-look';
import { Frame } from './frame';

/** A remote's page that needs no sign-in. Only the remote can find out whose brand it wears. */
export function PublicPage({ page }: { page: DeclaredPage }): ReactNode {
  const [brand, setBrand] = useState<BrandLook | null>();
  useLayoutEffect(() => bus.on('brand:identified', (event) => setBrand(event.brand)), []);
  useLayoutEffect(() => {
    if (brand === undefined) return;
    applyBrand(brand);
    return () => applyBrand(lastBrand());
  }, [brand]);

  const { title } = translated(page);
  return (
    <Frame brand={brand} width="medium">
      <title>{brand ? `${title} · ${brand.name}` : title}</title>
      <RemoteSlot slot={page} />
    </Frame>
  );
}
