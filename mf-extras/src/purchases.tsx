import { callApi, downloadFile } from '@gangway/shared/client';
import {
  downloadTicketCall,
  messages,
  sendMailCall,
  type NotificationRequest,
} from '@gangway/shared/contract';
import { fullName, t, ticketNumber, tn, type Extra } from '@gangway/shared/domain';
import { describeFailure, toast, useSession, useSummary } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download, Mail, Pencil, TicketCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './purchases.module.css';

function TicketButton({ run, children }: { run: () => Promise<void>; children: ReactNode }) {
  const action = useAction(() =>
    run().catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="plain" isLoading={action.isPending} onClick={action.run}>
      {children}
    </Button>
  );
}

/** The seats that this booking has paid for, and what can be done with them. */
export function Purchases(props: { extra: Extra; onEditNames: () => void }): ReactNode {
  const { id, name, purchases } = props.extra;
  const { booking } = useSummary();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);

  function downloadTicket() {
    const { reference } = booking;
    return downloadFile(
      downloadTicketCall,
      { params: { reference, serviceId: id } },
      `ticket-${reference}-${name}.pdf`,
    );
  }

  async function emailTicket() {
    const request: NotificationRequest = {
      templateSlug: 'extra-services-confirmation',
      bookingId: booking.id,
      serviceId: id,
    };
    await callApi(sendMailCall, { body: request });
    toast.success(messages.ticketSent);
  }

  return (
    <div className={styles.purchases}>
      <div className={styles.seats}>
        <TicketCheck />
        <p>
          <strong>
            {tn(purchases.length, 'You have booked {count} seat', 'You have booked {count} seats')}
          </strong>{' '}
          {purchases.map(fullName).join(', ')}
          <span className={styles.numbers}>
            {tn(purchases.length, 'Ticket number {numbers}', 'Ticket numbers {numbers}', {
              numbers: purchases.map(ticketNumber).join(', '),
            })}
          </span>
        </p>
      </div>
      <div className={styles.actions}>
        <TicketButton run={downloadTicket}>
          <Download /> {t('Download ticket')}
        </TicketButton>
        {!isAdminView && (
          <TicketButton run={emailTicket}>
            <Mail /> {t('Email me ticket')}
          </TicketButton>
        )}
        <Button look="plain" onClick={props.onEditNames}>
          <Pencil /> {t('Add info to booking')}
        </Button>
      </div>
    </div>
  );
}
