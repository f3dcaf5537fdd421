import type { CatalogueItem } from '@gangway/shared/contract';
import type { ReactNode } from 'react';
import styles from './catalogue.module.css';
import { textOf } from './drafts';

/** A sketch of the guest's page, for a brand and one of its routes or extras, as they are typed. */
export function GuestPreview({
  brand,
  item = {},
}: {
  brand: CatalogueItem;
  item?: CatalogueItem;
}): ReactNode {
  const picture = textOf(item.picture) || textOf(brand.background);
  const logo = textOf(brand.logo);
  const facts = [
    [item.start_location, item.start_time],
    [item.meeting_point],
    [item.description],
    [item.price, item.currency],
  ]
    .map((parts) => parts.map(textOf).filter(Boolean).join(' '))
    .filter(Boolean);
  return (
    <figure className={styles.preview}>
      <figcaption>Roughly as guests will see it</figcaption>
      <div className={styles.phone}>
        <div className={styles.bar}>
          {logo ? <img src={logo} alt="" /> : <strong>{textOf(brand.name)}</strong>}
        </div>
        <div className={styles.hero} style={{ background: textOf(brand.colour) }}>
          {picture && <img src={picture} alt="" />}
        </div>
        <div className={styles.words}>
          <strong>{textOf(item.name) || 'Your trip'}</strong>
          {facts.map((fact) => (
            <p key={fact}>{fact}</p>
          ))}
          {((item.days ?? []) as CatalogueItem[]).map(({ day, title }, at) => (
            <p key={at}>
              Day {textOf(day)}: {textOf(title)}
            </p>
          ))}
        </div>
      </div>
    </figure>
  );
}
