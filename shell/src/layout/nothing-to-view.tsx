import { useSession } from '@gangway/shared/platform';
import { Dialog, EmailLink, EmptyState } from '@gangway/shared/ui';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';

const TITLE = 'Nothing to view just yet :)';

function GetInTouch() {
  const email = useSession((session) => session.summary?.booking.brand.email);
  return (
    <>
      <p>Please get in touch if you have any questions.</p>
      {email && (
        <p>
          <EmailLink address={email} />
        </p>
      )}
    </>
  );
}

export function NothingToViewDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <GetInTouch />
    </Dialog>
  );
}

export function NothingToViewPage(): ReactNode {
  return (
    <EmptyState icon={Compass} title={TITLE}>
      <GetInTouch />
    </EmptyState>
  );
}
