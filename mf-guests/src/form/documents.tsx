import { downloadFile } from '@gangway/shared/client';
import { downloadConfirmationCall, downloadReceiptCall } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { PdfDownload } from '../pdf-download';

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
      <PdfDownload save={saveReceipt}>{t('PDF receipt')}</PdfDownload>
      {isAdminView && (
        <PdfDownload save={saveConfirmation}>{t('Individual passenger confirmation')}</PdfDownload>
      )}
    </>
  );
}
