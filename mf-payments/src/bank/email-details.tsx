import { callApi } from '@gangway/shared/client';
import { messages, sendBankDetailsCall } from '@gangway/shared/contract';
import { t, type BankOption } from '@gangway/shared/domain';
import { describeFailure, toast, useSession, useSummary } from '@gangway/shared/platform';
import { Button, Notice, useAction } from '@gangway/shared/ui';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';

export function EmailDetails(props: { account: BankOption; onSent: () => void }): ReactNode {
  const { booking } = useSummary();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const { run, isPending, error } = useAction(async () => {
    const body = { bankInfoId: props.account.id, bookingId: booking.id };
    await callApi(sendBankDetailsCall, { body });
    toast.success(messages.emailSent);
    props.onSent();
  });
  if (isAdminView) return null;

  return (
    <>
      {error !== undefined && (
        <Notice tone="danger" role="alert">
          {describeFailure(error)}
        </Notice>
      )}
      <Button look="secondary" isLoading={isPending} onClick={run}>
        <Mail /> {t('Email me this information')}
      </Button>
    </>
  );
}
