import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

export function PdfDownload(props: { save: () => Promise<void>; children: string }): ReactNode {
  const download = useAction(() =>
    props.save().catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="plain" isLoading={download.isPending} onClick={download.run}>
      <Download /> {props.children}
    </Button>
  );
}
