import { callApi } from '@gangway/shared/client';
import {
  extraOrderToWire,
  describePaymentBlock,
  messages,
  orderExtraCall,
  selectionFromWire,
} from '@gangway/shared/contract';
import {
  extraTotal,
  formatMoneyWithCode,
  namesakesOf,
  seatsLeft,
  seatsThatMayComeFree,
  t,
  type Extra,
  type SeatHolder,
} from '@gangway/shared/domain';
import { bus, usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Button, Dialog, Fact, Facts } from '@gangway/shared/ui';
import { UserPlus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import styles from './book-dialog.module.css';
import { ExtraTitle } from './extra-title';
import { GuestNames } from './guest-names';
import { NamesForm } from './names-form';
import { RepeatedNames } from './repeated-names';
import { Suggestions } from './suggestions';
import { useGuestRows, type GuestRow } from './use-guest-rows';

function obstacleTo(extra: Extra, people: number): string | null {
  const left = seatsLeft(extra);
  if (extra.isClosed) return messages.extraClosed;
  if (left === 0)
    return seatsThatMayComeFree(extra) > 0 ? messages.extraSeatsHeld : messages.extraSoldOut;
  return people > left ? messages.tooFewSeats(left) : null;
}

interface BookDialogProps {
  extra: Extra;
  /** The names to start from. */
  people: readonly SeatHolder[] | undefined;
  onOrdered: (people: SeatHolder[]) => void;
  onClose: () => void;
}

export function BookDialog({ extra, onOrdered, onClose, ...props }: BookDialogProps): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  const guests = useGuestRows(props.people);
  const list = useRef<HTMLDivElement>(null);
  const { rows } = guests;
  const canAddRow = rows.length < seatsLeft(extra);

  async function order() {
    const people = rows.map(({ firstName, lastName, singleName, passengerId }) => ({
      firstName,
      lastName,
      singleName,
      passengerId,
    }));
    // The form is not sent until the guest has confirmed each of these.
    const known = extra.purchases.filter((seat) => namesakesOf(seat, people).length > 0);
    const knownIds = known.map(({ id }) => id);
    const body = extraOrderToWire(booking.id, extra, people, knownIds);
    const { data } = await callApi(orderExtraCall, { body });
    // A guest who closed the dialog while waiting no longer wants to pay.
    if (!list.current) return;
    onOrdered(people);
    onClose();
    bus.emit('checkout:requested', { selection: selectionFromWire(data) });
  }

  function deleteRow(row: GuestRow) {
    guests.remove(row);
    // The button that had the focus leaves with its row.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <Dialog title={t('Book / Pay')} onClose={onClose}>
      <ExtraTitle extra={extra} />
      <Facts>
        <Fact label={t('Seats available')}>{seatsLeft(extra)}</Fact>
        <Fact label={t('Cost per person')}>{formatMoneyWithCode(extra.price, extra.currency)}</Fact>
      </Facts>
      <NamesForm
        guests={rows}
        submitLabel={t('Submit')}
        obstacle={obstacleTo(extra, rows.length)}
        delay={block && describePaymentBlock(block)}
        send={order}
      >
        {(showsErrors) => (
          <>
            <Suggestions extra={extra} guests={guests} canAddRow={canAddRow} />
            <div ref={list} tabIndex={-1} className={styles.guests}>
              {rows.map((row, index) => (
                <GuestNames
                  key={row.key}
                  title={t('Guest {number}', { number: index + 1 })}
                  names={row}
                  showsErrors={showsErrors}
                  autoFocus={row.wantsFocus}
                  onChange={(names) => guests.edit(row, names)}
                  onDelete={index > 0 ? () => deleteRow(row) : undefined}
                />
              ))}
            </div>
            <div className={styles.more}>
              <Button look="plain" disabled={!canAddRow} onClick={guests.add}>
                <UserPlus /> {t('Add guest')}
              </Button>
              {!canAddRow && <p>{t('No more seats')}</p>}
            </div>
            <RepeatedNames extra={extra} people={rows} showsErrors={showsErrors} />
            <p className={styles.total} aria-live="polite" aria-atomic>
              {t('Total cost')}{' '}
              <strong>
                {formatMoneyWithCode(extraTotal(extra.price, rows.length), extra.currency)}
              </strong>
            </p>
          </>
        )}
      </NamesForm>
    </Dialog>
  );
}
