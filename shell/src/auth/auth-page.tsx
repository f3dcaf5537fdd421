import type { BrandLook } from '@gangway/shared/domain';
import { Card, Skeleton } from '@gangway/shared/ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { lastBrand, applyBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import styles from './auth.module.css';

interface AuthPageProps {
  title: string;
  intro: ReactNode;
  /** Worn in place of the brand last used. */
  brand?: BrandLook | null;
  children: ReactNode;
}

export function AuthPage({ title, intro, brand, children }: AuthPageProps): ReactNode {
  useLayoutEffect(() => {
    if (!brand) return;
    applyBrand(brand);
    return () => applyBrand(lastBrand());
  }, [brand]);

  return (
    <Frame brand={brand ?? lastBrand()} width="narrow">
      <title>{title}</title>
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
