import { t, tn, type BookingSummary, type Extra, type SeatHolder } from '@gangway/shared/domain';
import { bus, useSession, useSummary } from '@gangway/shared/platform';
import { Card, EmailLink, Notice, PageHeading, Stack, tx } from '@gangway/shared/ui';
import { CalendarClock, CreditCard, Tickets } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BookDialog } from './book-dialog';
import { ExtraCard } from './extra-card';
import styles from './extras-page.module.css';
import { NamesDialog } from './names-dialog';
import { useHeldSeatsWatch } from './use-held-seats-watch';

function whyNotForSale({ booking, acceptsCards }: BookingSummary, isAdminView: boolean): ReactNode {
  if (booking.isOnHold) return t('You can book extras once your travel date is confirmed.');
  if (isAdminView) return t('Extras cannot be bought while viewing as a guest.');
  if (acceptsCards) return null;
  return tx('Extras cannot be booked online. Please write to {email}.', {
    email: <EmailLink address={booking.brand.email} />,
  });
}

function Notes({ closeDays }: { closeDays: number }) {
  return (
    <ul className={styles.notes}>
      <li>
        <CreditCard /> {t('Payment is only accepted via debit and credit card')}
      </li>
      <li>
        <CalendarClock />{' '}
        {tn(
          closeDays,
          'Online booking will close {count} day before departure dates.',
          'Online booking will close {count} days before departure dates.',
        )}
      </li>
    </ul>
  );
}

export default function ExtrasPage(): ReactNode {
  const summary = useSummary();
  const { booking, extras } = summary;
  const isAdminView = useSession((session) => session.viewer?.isAdminView ?? false);
  const [opened, setOpened] = useState<{ dialog: 'book' | 'names'; extra: Extra } | null>(null);
  // Kept, so that a guest who comes back from the checkout need not type the names again.
  const [order, setOrder] = useState<{ extra: Extra; people: SeatHolder[] } | null>(null);
  // Judged by the seats, because a checkout that lost its response cannot say whether it was paid.
  const isUnpaid = ({ id, purchases }: Extra) =>
    order?.extra.id === id && purchases.length <= order.extra.purchases.length;
  useHeldSeatsWatch(extras);
  const obstacle = whyNotForSale(summary, isAdminView);
  // An open dialog follows the store, and outlives an extra that is withdrawn meanwhile.
  const chosen = opened && (extras.find(({ id }) => id === opened.extra.id) ?? opened.extra);
  const close = () => setOpened(null);

  function open(dialog: 'book' | 'names', extra: Extra) {
    setOpened({ dialog, extra });
    // Other guests may have bought seats since this page was loaded.
    bus.emit('booking:changed');
  }

  return (
    <Stack>
      <Card>
        <PageHeading title={t('Optional Extras')} route={booking.route} />
        <Notes closeDays={booking.brand.extrasCloseDays} />
        {extras.length > 0 && obstacle && <Notice tone="info">{obstacle}</Notice>}
      </Card>

      {extras.map((extra) => (
        <ExtraCard
          key={extra.id}
          extra={extra}
          onBook={obstacle ? undefined : () => open('book', extra)}
          wasOrdered={isUnpaid(extra)}
          onEditNames={() => open('names', extra)}
        />
      ))}
      {extras.length === 0 && (
        <Card className={styles.none}>
          <Tickets />
          <h2>{t('No available services')}</h2>
          <p>{t('Please check back closer to departure.')}</p>
        </Card>
      )}

      {chosen && opened.dialog === 'book' && (
        <BookDialog
          extra={chosen}
          people={isUnpaid(chosen) ? order?.people : undefined}
          onOrdered={(people) => setOrder({ extra: chosen, people })}
          onClose={close}
        />
      )}
      {chosen && opened.dialog === 'names' && <NamesDialog extra={chosen} onClose={close} />}
    </Stack>
  );
}
