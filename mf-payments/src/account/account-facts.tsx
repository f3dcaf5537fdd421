import {
  amountRemaining,
  basePrice,
  credit,
  formatDate,
  hasExpired,
  labelOfLine,
  namedShares,
  t,
  todayIn,
  vouchersOf,
  type Booking,
} from '@gangway/shared/domain';
import { usePaymentBlock } from '@gangway/shared/platform';
import { Badge, Button, Fact, Money } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Figures } from '../figures';
import styles from './account.module.css';
import { PaymentHistory } from './payment-history';

function Remaining({ booking: { account, isOnHold } }: { booking: Booking }) {
  const remaining = amountRemaining(account);
  if (isOnHold) return t('To be confirmed');
  if (remaining === 0) return <Badge tone="success">{t('Fully Paid')}</Badge>;
  return (
    <span className={styles.remaining}>
      <Money amount={remaining} currency={account.currency} />
    </span>
  );
}

export function AccountFacts({ booking }: { booking: Booking }): ReactNode {
  const { account, isOnHold, isCancelled, brand, priceLines = [], shares = [] } = booking;
  const today = todayIn(brand.timeZone, new Date());
  const [showsHistory, setShowsHistory] = useState(false);
  const block = usePaymentBlock();
  const money = (amount: number) => <Money amount={amount} currency={account.currency} />;

  return (
    <>
      <Figures>
        {!isOnHold && priceLines.length > 0 && (
          <>
            <Fact label={t('Base price')}>
              {money(basePrice({ total: account.total, priceLines }))}
            </Fact>
            {priceLines.map((line) => (
              <Fact
                key={line.id}
                label={labelOfLine(line, namedShares(shares, booking.passengers))}
              >
                {money(line.amount)}
              </Fact>
            ))}
          </>
        )}
        <Fact label={t('Total Trip Cost')}>
          {isOnHold ? t('To be confirmed') : money(account.total)}
        </Fact>
        {!isCancelled && (
          <Fact label={t('Total Payment Due Date')}>
            {isOnHold ? t('To be confirmed') : formatDate(account.balanceDue)}
          </Fact>
        )}
        <Fact label={t('Payments Made')}>
          <span className={styles.value}>
            {money(account.paid)}
            {block === 'checking' && (
              <Badge tone="info">
                {account.paid > 0 ? t('Another being checked') : t('Being checked')}
              </Badge>
            )}
            <Button look="plain" className={styles.link} onClick={() => setShowsHistory(true)}>
              {t('View All Payments')}
            </Button>
          </span>
        </Fact>
        {vouchersOf(booking).map((voucher, index) => (
          <Fact key={index} label={t('Travel Credit')}>
            <span className={styles.value}>
              {money(voucher.amount)}
              {voucher.expires && (
                <span className={styles.note}>
                  {hasExpired(voucher, today)
                    ? t('Expired on {date}', { date: formatDate(voucher.expires) })
                    : t('Book before {date}', { date: formatDate(voucher.expires) })}
                </span>
              )}
            </span>
          </Fact>
        ))}
        {!isCancelled && (
          <Fact label={t('Amount Remaining')}>
            <Remaining booking={booking} />
          </Fact>
        )}
        {!isOnHold && credit(account) > 0 && (
          <Fact label={t('In Credit')}>{money(credit(account))}</Fact>
        )}
      </Figures>
      {showsHistory && <PaymentHistory booking={booking} onClose={() => setShowsHistory(false)} />}
    </>
  );
}
