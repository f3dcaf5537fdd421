import { api, describeFailure, toast, useSession } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

function PdfDownload(props: { path: string; fileName: string; children: string }) {
  const download = useAction(() =>
    api
      .download(props.path, props.fileName)
      .catch((error: unknown) => toast.error(describeFailure(error))),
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
  const receipt = `/v1/pdf-receipt/${encodeURIComponent(reference)}`;
  return (
    <>
      <PdfDownload path={receipt} fileName={`receipt-${reference}.pdf`}>
        PDF receipt
      </PdfDownload>
      {isAdminView && (
        <PdfDownload
          path={`${receipt}/${passengerId}`}
          fileName={`confirmation-${reference}-${passengerId}.pdf`}
        >
          Individual passenger confirmation
        </PdfDownload>
      )}
    </>
  );
}
