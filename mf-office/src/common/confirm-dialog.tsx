import { toast } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { FormDialog } from './form';
import { useOfficeForm } from './use-office-form';

interface ConfirmDialogProps {
  title: string;
  submitLabel: string;
  done: string;
  act: () => Promise<unknown>;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

export function ConfirmDialog({ act, done, ...props }: ConfirmDialogProps): ReactNode {
  const form = useOfficeForm(async () => {
    await act();
    toast.success(done);
    props.onClose();
  });
  return <FormDialog form={form} {...props} />;
}
