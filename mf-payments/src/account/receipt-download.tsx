import { downloadFile } from '@gangway/shared/client';
import { downloadReceiptCall } from '@gangway/shared/contract';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReceiptDownload({ reference }: { reference: string }): ReactNode {
  const download = useAction(() =>
    downloadFile(downloadReceiptCall, { params: { reference } }, `receipt-${reference}.pdf`).catch(
      (error: unknown) => toast.error(describeFailure(error)),
    ),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> PDF receipt
    </Button>
  );
}
