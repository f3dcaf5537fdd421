import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useRefresh } from './queries';

interface ActionButtonProps {
  label: string;
  /** Tells it from other buttons of the same label. */
  name?: string;
  look?: 'secondary' | 'plain';
  /** What is said once it has worked. */
  done?: string;
  act: () => Promise<unknown>;
}

/** Does one thing with no question asked, and reads the page again. */
export function ActionButton({
  label,
  name,
  look = 'secondary',
  done,
  act,
}: ActionButtonProps): ReactNode {
  const refresh = useRefresh();
  const action = useAction(async () => {
    try {
      await act();
      if (done) toast.success(done);
    } catch (error) {
      toast.error(describeFailure(error));
    }
    refresh();
  });
  return (
    <Button look={look} aria-label={name} isLoading={action.isPending} onClick={action.run}>
      {label}
    </Button>
  );
}
