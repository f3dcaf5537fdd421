import { callApi } from '@gangway/shared/client';
import { createTermsLinkCall, type TermsPlace } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Badge, Button, Card, TextField, useAction } from '@gangway/shared/ui';
import { Link2, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './terms.module.css';

function LinkActions({ reference, place }: { reference: string; place: TermsPlace }) {
  const [url, setUrl] = useState<string | null>(null);
  async function ask(byMail: boolean) {
    try {
      const { data } = await callApi(createTermsLinkCall, {
        params: { reference },
        body: { passengerId: place.passengerId, byMail },
      });
      if (byMail) toast.success(t('The link is on its way to {name}.', { name: place.name }));
      else setUrl(data.url);
    } catch (error) {
      toast.error(describeFailure(error));
    }
  }
  const [mail, show] = [useAction(() => ask(true)), useAction(() => ask(false))];

  const copying = useAction(async () => {
    await navigator.clipboard.writeText(url ?? '');
    toast.success(t('The link is copied'));
  });

  return (
    <>
      <div className={styles.actions}>
        {place.hasEmail && (
          <Button look="plain" isLoading={mail.isPending} onClick={mail.run}>
            <Mail /> {t('Email the link')}
          </Button>
        )}
        <Button look="plain" isLoading={show.isPending} onClick={show.run}>
          <Link2 /> {t('Get a link to pass on')}
        </Button>
      </div>
      {url && (
        <TextField
          label={t('Link for {name}', { name: place.name })}
          hint={t(
            'Copy it into a message. Only they may accept with it, and the record says that you passed it on.',
          )}
          value={url}
          readOnly
          autoFocus
          onFocus={(event) => event.target.select()}
        />
      )}
      {url && (
        <Button look="secondary" onClick={copying.run}>
          {t('Copy link')}
        </Button>
      )}
    </>
  );
}

export function CrewList({
  reference,
  places,
}: {
  reference: string;
  places: TermsPlace[];
}): ReactNode {
  return (
    <Card title={t('Who has accepted')}>
      <ul className={styles.crew} aria-label={t('Acceptances')}>
        {places.map((place) => {
          const isOwed = place.owed.length > 0;
          return (
            <li key={`${place.passengerId}:${place.tenure}`}>
              <p className={styles.person}>
                <strong>{place.name || t('A guest, not yet named')}</strong>{' '}
                <Badge tone={isOwed ? 'warning' : 'success'}>
                  {isOwed ? t('Not yet') : t('Accepted')}
                </Badge>
              </p>
              {isOwed && place.note && <p className={styles.note}>{place.note}</p>}
              {isOwed && place.way === 'link' && (
                <LinkActions reference={reference} place={place} />
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
