import { api, describeFailure, toast } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReceiptDownload({ reference }: { reference: string }): ReactNode {
  const download = useAction(() =>
    api
      .download(`/v1/pdf-receipt/${encodeURIComponent(reference)}`, `receipt-${reference}.pdf`)
      .catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> PDF receipt
    </Button>
  );
}
