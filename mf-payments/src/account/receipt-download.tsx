import { api, describeFailure, toast } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function ReceiptDownload({ reference }: { reference: string }): ReactNode {
  const [isLoading, setIsLoading] = useState(false);

  function download() {
    setIsLoading(true);
    api
      .download(`/v1/pdf-receipt/${encodeURIComponent(reference)}`, `receipt-${reference}.pdf`)
      .catch((error: unknown) => toast.error(describeFailure(error)))
      .finally(() => setIsLoading(false));
  }

  return (
    <Button look="plain" isLoading={isLoading} onClick={download}>
      <Download /> PDF receipt
    </Button>
  );
}
