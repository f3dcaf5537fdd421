import { messages, type NotificationRequest } from '@gangway/shared/contract';
import { fullName, type Extra } from '@gangway/shared/domain';
import { api, describeFailure, toast, useSession, useSummary } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { Mail, Pencil, TicketCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './purchases.module.css';

/** The seats that this booking has paid for, and what can be done with them. */
export function Purchases(props: { extra: Extra; onEditNames: () => void }): ReactNode {
  const { id, purchases } = props.extra;
  const { booking } = useSummary();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [isSending, setIsSending] = useState(false);

  async function emailTicket() {
    const request: NotificationRequest = {
      templateSlug: 'extra-services-confirmation',
      bookingId: booking.id,
      serviceId: id,
    };
    setIsSending(true);
    try {
      await api.post('/v1/send-notification', request);
      toast.success(messages.ticketSent);
    } catch (error) {
      toast.error(describeFailure(error));
    } finally {
      setIsSending(false);
    }
  }

  return (
    <div className={styles.purchases}>
      <div className={styles.seats}>
        <TicketCheck />
        <p>
          <strong>
            You have booked {purchases.length} {purchases.length === 1 ? 'seat' : 'seats'}
          </strong>{' '}
          {purchases.map(fullName).join(', ')}
        </p>
      </div>
      <div className={styles.actions}>
        {!isAdminView && (
          <Button look="plain" isLoading={isSending} onClick={() => void emailTicket()}>
            <Mail /> Email me ticket
          </Button>
        )}
        <Button look="plain" onClick={props.onEditNames}>
          <Pencil /> Add info to booking
        </Button>
      </div>
    </div>
  );
}
