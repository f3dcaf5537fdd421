import { messages } from '@gangway/shared/contract';
import {
  extraState,
  formatDate,
  formatMoneyWithCode,
  seatsLeft,
  type Extra,
} from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useId, type ReactNode } from 'react';
import styles from './extra-card.module.css';
import { Purchases } from './purchases';

interface ExtraCardProps {
  extra: Extra;
  /** Left out when this viewer cannot buy anything. */
  onBook?: () => void;
  onEditNames: () => void;
}

export function ExtraCard({ extra, onBook, onEditNames }: ExtraCardProps): ReactNode {
  const { isOnHold } = useSummary().booking;
  const titleId = useId();
  const state = extraState(extra);
  const left = seatsLeft(extra);
  const departure = `${formatDate(extra.date)}, ${extra.time ?? 'All day'}`;

  return (
    <article aria-labelledby={titleId}>
      <Card>
        <div className={styles.about}>
          <div className={styles.title}>
            <h2 id={titleId}>{extra.name}</h2>
            {state === 'sold-out' && <Badge tone="warning">Sold out</Badge>}
            {state === 'closed' && !isOnHold && <Badge tone="info">{messages.extraClosed}</Badge>}
          </div>
          {extra.description && <p>{extra.description}</p>}
        </div>

        <div className={styles.offer}>
          <dl className={styles.facts}>
            <div>
              <dt>Cost per person</dt>
              <dd>{formatMoneyWithCode(extra.price, extra.currency)}</dd>
            </div>
            <div>
              <dt>Availability</dt>
              <dd>
                {left} of {extra.capacity} seats left
              </dd>
            </div>
            <div>
              <dt>Departure</dt>
              <dd>{isOnHold ? 'To be confirmed' : departure}</dd>
            </div>
          </dl>
          {onBook && (state === 'book' || state === 'buy-more') && (
            <Button
              look={state === 'book' ? 'primary' : 'secondary'}
              aria-describedby={titleId}
              onClick={onBook}
            >
              {state === 'book' ? 'Book / pay here' : 'Buy more'}
            </Button>
          )}
        </div>

        {extra.purchases.length > 0 && <Purchases extra={extra} onEditNames={onEditNames} />}
      </Card>
    </article>
  );
}
