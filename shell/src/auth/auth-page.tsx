import type { BrandLook } from '@gangway/shared/domain';
import { Card, Skeleton } from '@gangway/shared/ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { lastBrand, applyBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import styles from './auth.module.css';
import { useLikelyBrand } from './use-likely-brand';

interface AuthPageProps {
  title: string;
  intro: ReactNode;
  /** Worn in place of the likely one. */
  brand?: BrandLook | null;
  children: ReactNode;
}

export function AuthPage({ title, intro, children, ...props }: AuthPageProps): ReactNode {
  const brand = useLikelyBrand(props.brand);
  useLayoutEffect(() => {
    if (!brand) return;
    applyBrand(brand);
    return () => applyBrand(lastBrand());
  }, [brand]);

  return (
    <Frame brand={brand} width="narrow">
      <title>{brand ? `${title} · ${brand.name}` : title}</title>
      <Card>
        <hgroup>
          <h1>{title}</h1>
          <p className={styles.intro}>{intro}</p>
        </hgroup>
        {children}
      </Card>
    </Frame>
  );
}

/** Holds the place of a page that is on its way. */
export function PendingAuthPage({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Frame brand={lastBrand() ?? undefined} width="narrow">
      {children ?? <Skeleton />}
    </Frame>
  );
}
