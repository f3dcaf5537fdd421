import { api, describeFailure, toast, useSession } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';

function PdfDownload(props: { path: string; fileName: string; children: string }) {
  const [isLoading, setIsLoading] = useState(false);

  async function download() {
    setIsLoading(true);
    try {
      await api.download(props.path, props.fileName);
    } catch (error) {
      toast.error(describeFailure(error));
    } finally {
      setIsLoading(false);
    }
  }

  return (
    <Button look="plain" isLoading={isLoading} onClick={() => void download()}>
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
