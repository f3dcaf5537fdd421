import type { TermsPlace, TermsView } from '@gangway/shared/contract';
import { currentLocale, t } from '@gangway/shared/domain';
import { Card, Notice, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { SignatureForm, type Accept } from './signature-form';
import styles from './terms.module.css';

type Accepted = TermsPlace['accepted'][number];

interface TermsCardsProps {
  view: TermsView;
  accept: Accept;
  /** Beside what has been accepted. */
  record?: (accepted: Accepted) => ReactNode;
}

/** Each text, and below it a form for each person whom the viewer accepts for. */
export function TermsCards({
  view: { terms, places },
  accept,
  record,
}: TermsCardsProps): ReactNode {
  const own = places.filter(({ way }) => way === 'self' || way === 'guardian');
  // Not keyed by id, which each translation has its own of: a typed name outlasts a change of language.
  return terms.map(({ id, title, version, text }, at) => (
    <Card key={`${at}:${terms.length}:${version}`} title={title}>
      <p className={styles.version}>{t('Version {version}', { version })}</p>
      <p className={styles.text}>{text}</p>
      {own.map((place) => {
        const accepted = place.accepted.find(({ termsId }) => termsId === id);
        if (!accepted)
          return (
            <SignatureForm
              key={`${place.passengerId}:${place.tenure}`}
              place={place}
              termsId={id}
              accept={accept}
            />
          );
        const time = new Date(accepted.at).toLocaleString(currentLocale(), {
          dateStyle: 'long',
          timeStyle: 'short',
        });
        return (
          <Notice key={place.passengerId} tone="success" role="status" action={record?.(accepted)}>
            {tx('{accepted} on {time}.', {
              accepted: (
                <strong>
                  {place.way === 'guardian'
                    ? t('Accepted for {name}', { name: place.name })
                    : t('Accepted')}
                </strong>
              ),
              time,
            })}
          </Notice>
        );
      })}
    </Card>
  ));
}
