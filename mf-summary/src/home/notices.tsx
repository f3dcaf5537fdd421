import { formatDate, t, type Booking, type TripTime } from '@gangway/shared/domain';
import { ExternalLink, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './notices.module.css';

function withLinks(text: string): ReactNode {
  return text.split(/(https:\/\/\S*[^\s.,;:!?)])/).map((part, at) =>
    at % 2 ? (
      <ExternalLink key={at} href={part}>
        {part}
      </ExternalLink>
    ) : (
      part
    ),
  );
}

/** What the office has told this sailing, until the trip is over. */
export function Notices({
  booking,
  time: { stage },
}: {
  booking: Booking;
  time: TripTime;
}): ReactNode {
  if (stage === 'after' || stage === 'cancelled') return null;
  return booking.departure.notices?.map(({ id, subject, text, sentOn }) => (
    <Notice key={id} tone="warning">
      <span className={styles.notice}>
        <strong>{subject}</strong> <span>{withLinks(text)}</span>{' '}
        <small>
          {t('From {brand}, {date}', {
            brand: booking.brand.name,
            date: formatDate(sentOn, 'short'),
          })}
        </small>
      </span>
    </Notice>
  ));
}
