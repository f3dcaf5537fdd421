import { callApi, newIdempotencyKey } from '@gangway/shared/client';
import {
  cardAmountMessage,
  createPayLinkCall,
  isLiveLink,
  listPayLinksCall,
  PAY_LINK_DAYS,
  readAmount,
  withdrawPayLinkCall,
  type WirePayLink,
} from '@gangway/shared/contract';
import {
  amountRemaining,
  isGoingAhead,
  namedShares,
  t,
  toMajorUnits,
  typedAmount,
  type Booking,
} from '@gangway/shared/domain';
import { bus, describeFailure, toast, usePaymentBlock } from '@gangway/shared/platform';
import {
  Button,
  Card,
  Dialog,
  Notice,
  PayLinkList,
  SelectField,
  TextField,
  useLoaded,
  useSubmit,
} from '@gangway/shared/ui';
import { Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './account.module.css';
import form from './make-payment.module.css';

function NewLinkDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const { account, passengers, viewerIsLead } = booking;
  const { currency } = account;
  const shares = namedShares(booking.shares ?? [], passengers);
  const [passengerId, setPassengerId] = useState(passengers.find(({ isViewer }) => isViewer)?.id);
  const [typed, setTyped] = useState<string>();
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [key] = useState(newIdempotencyKey);
  const share = shares.find((each) => each.passengerId === passengerId);
  const owed = Math.min(share ? share.amount - share.paid : 0, amountRemaining(account));
  const text = typed ?? (owed > 0 ? typedAmount(owed, currency) : '');
  const reading = readAmount(text, currency);
  const problem = reading.ok
    ? cardAmountMessage(reading.amount, { account, pendingByOthers: 0 })
    : reading.message;

  const submission = useSubmit({
    validate() {
      setWasSubmitted(true);
      return !problem;
    },
    async send() {
      if (!reading.ok) return;
      const body = {
        bookingId: booking.id,
        passengerId,
        amount: toMajorUnits(reading.amount, currency),
      };
      await callApi(createPayLinkCall, {
        body,
        headers: { 'idempotency-key': [key, passengerId, reading.amount].join(' ') },
      });
      toast.success(t('Your link is ready to copy'));
      onClose();
    },
  });

  return (
    <Dialog title={t('Make a pay link')} isBusy={submission.isPending} onClose={onClose}>
      <form
        className={form.form}
        noValidate
        onChange={submission.clearError}
        onSubmit={submission.onSubmit}
      >
        {viewerIsLead && shares.length > 1 && (
          <SelectField
            label={t('Whose share is it for?')}
            value={passengerId}
            onChange={({ target }) => setPassengerId(Number(target.value))}
          >
            {shares.map((each) => (
              <option key={each.passengerId} value={each.passengerId}>
                {each.name}
              </option>
            ))}
          </SelectField>
        )}
        <TextField
          label={t('Amount ({currency})', { currency })}
          inputMode="decimal"
          autoComplete="off"
          required
          value={text}
          error={(wasSubmitted && problem) || undefined}
          hint={t(
            'The link can be paid once, within {days} days. It shows the trip, the reference, this amount and a first name.',
            { days: PAY_LINK_DAYS },
          )}
          onChange={({ target }) => setTyped(target.value)}
        />
        {submission.error !== undefined && (
          <Notice tone="danger" role="alert">
            {describeFailure(submission.error)}
          </Notice>
        )}
        <Button type="submit" isLoading={submission.isPending}>
          {t('Make the link')}
        </Button>
      </form>
    </Dialog>
  );
}

export function PayLinks({ booking }: { booking: Booking }): ReactNode {
  const { reference, account, pendingByOthers } = booking;
  const block = usePaymentBlock();
  const [isOpen, setIsOpen] = useState(false);
  const params = { reference };
  const {
    value: links = [],
    error,
    reload,
  } = useLoaded(
    async () => (await callApi(listPayLinksCall, { params })).data,
    [reference, account.total, account.paid, pendingByOthers, block].join(),
  );
  const canMake = isGoingAhead(booking) && amountRemaining(account) > 0;
  if (!canMake && !links.some(({ state }) => isLiveLink(state))) return null;

  async function withdraw({ id }: WirePayLink) {
    await callApi(withdrawPayLinkCall, { params, body: { id } }).then(
      () => toast.success(t('The link is withdrawn')),
      (failure: unknown) => toast.error(describeFailure(failure)),
    );
    reload();
    bus.emit('booking:changed');
  }

  // Also when nothing seems to have been made, since a response may have been lost.
  function close() {
    setIsOpen(false);
    reload();
  }

  return (
    <Card title={t('Is someone else paying?')}>
      <p className={styles.note}>
        {t(
          'Send them a link. They pay by card or transfer with no account, and never see your balance.',
        )}
      </p>
      {canMake && (
        <Button look="secondary" disabled={block !== null} onClick={() => setIsOpen(true)}>
          <Link2 /> {t('Make a pay link')}
        </Button>
      )}
      {error !== undefined && !block && (
        <Notice
          tone="warning"
          action={
            <Button look="secondary" onClick={reload}>
              {t('Try again')}
            </Button>
          }
        >
          {t('We could not load your links.')}
        </Notice>
      )}
      <PayLinkList links={links} currency={account.currency} withdraw={withdraw} />
      {isOpen && <NewLinkDialog booking={booking} onClose={close} />}
    </Card>
  );
}
