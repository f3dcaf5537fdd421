import { messages, type BankNotification } from '@gangway/shared/contract';
import type { BankOption } from '@gangway/shared/domain';
import { api, describeFailure, toast, useSession, useSummary } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function EmailDetails(props: { account: BankOption; onSent: () => void }): ReactNode {
  const { booking } = useSummary();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  if (isAdminView) return null;

  async function send() {
    const request: BankNotification = { bankInfoId: props.account.id, bookingId: booking.id };
    setIsSending(true);
    setFailure(null);
    try {
      await api.post('/v2/gv/bank-notification', request);
      toast.success(messages.emailSent);
      props.onSent();
    } catch (error) {
      setFailure(describeFailure(error));
    } finally {
      setIsSending(false);
    }
  }

  return (
    <>
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
      <Button look="secondary" isLoading={isSending} onClick={() => void send()}>
        <Mail /> Email me this information
      </Button>
    </>
  );
}
