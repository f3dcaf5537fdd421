import { downloadFile } from '@gangway/shared/client';
import { downloadConfirmationCall, downloadReceiptCall } from '@gangway/shared/contract';
import { describeFailure, toast, useSession } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

function PdfDownload(props: { save: () => Promise<void>; children: string }) {
  const download = useAction(() =>
    props.save().catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> {props.children}
    </Button>
  );
}

export function Documents(props: { reference: string; passengerId: number }): ReactNode {
  const { reference, passengerId } = props;
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const saveReceipt = () =>
    downloadFile(downloadReceiptCall, { params: { reference } }, `receipt-${reference}.pdf`);
  const saveConfirmation = () =>
    downloadFile(
      downloadConfirmationCall,
      { params: { reference, passengerId } },
      `confirmation-${reference}-${passengerId}.pdf`,
    );
  return (
    <>
      <PdfDownload save={saveReceipt}>PDF receipt</PdfDownload>
      {isAdminView && (
        <PdfDownload save={saveConfirmation}>Individual passenger confirmation</PdfDownload>
      )}
    </>
  );
}
