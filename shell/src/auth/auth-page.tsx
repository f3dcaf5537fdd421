import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { lastBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import styles from './auth.module.css';

export function AuthPage(props: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <Frame brand={lastBrand()} width="narrow">
      <title>{props.title}</title>
      <Card>
        <hgroup>
          <h1>{props.title}</h1>
          <p className={styles.intro}>{props.intro}</p>
        </hgroup>
        {props.children}
      </Card>
    </Frame>
  );
}
