import { callApi } from '@gangway/shared/client';
import {
  createOfficePayLinkCall,
  listOfficePayLinksCall,
  PAY_LINK_DAYS,
  setSharesAsOfficeCall,
  withdrawOfficePayLinkCall,
  type NewShares,
  type WirePayLink,
} from '@gangway/shared/contract';
import { toMinorUnits } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import {
  Card,
  PayLinkList,
  SelectField,
  ShareList,
  SharesDialog,
  TextField,
} from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeQuery, useRefresh } from '../common/queries';
import { Row } from '../common/row';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { DialogButton } from './dialog-button';
import { PassengerOptions, sharesOfBooking } from './price-lines';
import type { BookingDialogProps, CardProps } from './props';

function LinkDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const { reference, currency } = booking;
  const send = useIdempotentPost(
    createOfficePayLinkCall,
    { reference },
    'Close this to see the link.',
  );
  const form = useOfficeForm(async (entries) => {
    await send({
      amount: textIn(entries, 'amount'),
      passengerId: Number(entries.get('passengerId')),
    });
    onDone('The link is ready to copy');
  });
  return (
    <FormDialog title="Make a pay link" submitLabel="Make the link" form={form} onClose={onClose}>
      <TextField
        {...form.field('amount')}
        label={`Amount (${currency})`}
        hint={`Anyone who has the link can pay it, once, within ${PAY_LINK_DAYS} days.`}
        inputMode="decimal"
        autoComplete="off"
        required
      />
      <SelectField name="passengerId" label="Whose share is it for?">
        <PassengerOptions booking={booking} />
      </SelectField>
    </FormDialog>
  );
}

function OfficeSharesDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const { reference, currency } = booking;
  async function save(body: NewShares) {
    await callApi(setSharesAsOfficeCall, { params: { reference }, body });
    onDone('The shares are saved');
  }
  return (
    <SharesDialog
      total={toMinorUnits(booking.total, currency)}
      shares={sharesOfBooking(booking)}
      {...{ currency, save, describeFailure, onClose }}
    />
  );
}

export function SharesCard({ booking }: CardProps): ReactNode {
  const { reference, currency } = booking;
  const links = useOfficeQuery(listOfficePayLinksCall, { params: { reference } });
  const refresh = useRefresh();

  async function withdraw({ id }: WirePayLink) {
    await callApi(withdrawOfficePayLinkCall, { params: { reference }, body: { id } }).then(
      () => toast.success('The link is withdrawn'),
      (error: unknown) => toast.error(describeFailure(error)),
    );
    refresh();
  }

  return (
    <Card title="Shares and pay links" className={styles.card}>
      <ShareList shares={sharesOfBooking(booking)} currency={currency} />
      <Row>
        {booking.passengers.length > 1 && (
          <DialogButton
            booking={booking}
            label="Change the shares"
            dialog={(dialog) => <OfficeSharesDialog {...dialog} />}
          />
        )}
        <DialogButton
          booking={booking}
          label="Make a pay link"
          dialog={(dialog) => <LinkDialog {...dialog} />}
        />
      </Row>
      {links.data && <PayLinkList links={links.data} currency={currency} withdraw={withdraw} />}
    </Card>
  );
}
