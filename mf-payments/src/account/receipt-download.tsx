import { downloadFile } from '@gangway/shared/client';
import { downloadReceiptCall } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function ReceiptDownload({ reference }: { reference: string }): ReactNode {
  const download = useAction(() =>
    downloadFile(
      downloadReceiptCall,
      { params: { reference } },
      t('receipt-{reference}.pdf', { reference }),
    ).catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> {t('PDF receipt')}
    </Button>
  );
}
