import { messages } from '@gangway/shared/contract';
import {
  cardsUnderWay,
  extraState,
  formatDate,
  formatMoneyWithCode,
  seatsLeft,
  seatsThatMayComeFree,
  t,
  tn,
  type Extra,
} from '@gangway/shared/domain';
import { usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useId, type ReactNode } from 'react';
import styles from './extra-card.module.css';
import { Purchases } from './purchases';

interface ExtraCardProps {
  extra: Extra;
  /** Left out when this viewer cannot buy anything. */
  onBook?: () => void;
  /** True when the viewer's latest order from this page was for this extra. */
  wasOrdered: boolean;
  onEditNames: () => void;
}

export function ExtraCard({ extra, onBook, wasOrdered, onEditNames }: ExtraCardProps): ReactNode {
  const { booking } = useSummary();
  const { isOnHold } = booking;
  const block = usePaymentBlock();
  // The server may not have been reached since the card was sent.
  const isBeingChecked =
    (wasOrdered && block === 'checking') ||
    cardsUnderWay(booking).some(
      ({ extraDateId, transaction }) => transaction && extraDateId === extra.dateId,
    );
  const titleId = useId();
  const state = extraState(extra);
  const left = seatsLeft(extra);
  const held = state === 'closed' ? 0 : seatsThatMayComeFree(extra);
  const departure = `${formatDate(extra.date)}, ${extra.time ? t('time|{time}', { time: extra.time }) : t('All day')}`;

  return (
    <article aria-labelledby={titleId}>
      <Card>
        {extra.pictureUrl && (
          <img className={styles.picture} src={extra.pictureUrl} alt="" loading="lazy" />
        )}
        <div className={styles.about}>
          <div className={styles.title}>
            <h2 id={titleId}>{extra.name}</h2>
            {isBeingChecked && <Badge tone="warning">{t('Being checked')}</Badge>}
            {state === 'sold-out' &&
              (held > 0 ? (
                <Badge tone="info">{t('Held by others')}</Badge>
              ) : (
                <Badge tone="warning">{t('Sold out')}</Badge>
              ))}
            {state === 'closed' && !isOnHold && <Badge tone="info">{messages.extraClosed}</Badge>}
          </div>
          {extra.description && <p>{extra.description}</p>}
        </div>

        <div className={styles.offer}>
          <dl className={styles.facts}>
            <div>
              <dt>{t('Cost per person')}</dt>
              <dd>{formatMoneyWithCode(extra.price, extra.currency)}</dd>
            </div>
            <div>
              <dt>{t('Availability')}</dt>
              <dd>{t('{left} of {capacity} seats left', { left, capacity: extra.capacity })}</dd>
            </div>
            <div>
              <dt>{t('Departure')}</dt>
              <dd>{isOnHold ? t('To be confirmed') : departure}</dd>
            </div>
          </dl>
          {onBook && (state === 'book' || state === 'buy-more') && (
            <Button
              look={state === 'book' ? 'primary' : 'secondary'}
              aria-describedby={titleId}
              disabled={block !== null}
              onClick={onBook}
            >
              {state === 'book' ? t('Book / pay here') : t('Buy more')}
            </Button>
          )}
        </div>

        {held > 0 && (
          <p className={styles.held}>
            {tn(
              held,
              '{count} seat is held while another guest pays, and may come free. This page keeps checking.',
              '{count} seats are held while another guest pays, and may come free. This page keeps checking.',
            )}
          </p>
        )}

        {extra.purchases.length > 0 && <Purchases extra={extra} onEditNames={onEditNames} />}
      </Card>
    </article>
  );
}
