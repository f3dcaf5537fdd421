import { toast } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useRefresh } from '../common/queries';
import type { CardProps, BookingDialogProps } from './props';

interface DialogButtonProps extends CardProps {
  label: string;
  look?: 'secondary' | 'plain';
  /** Tells it from other buttons of the same label. */
  describedBy?: string;
  dialog: (props: BookingDialogProps) => ReactNode;
}

/** Opens the dialog that changes a booking. A cancelled booking has no such buttons. */
export function DialogButton({
  booking,
  label,
  look = 'secondary',
  describedBy,
  dialog,
}: DialogButtonProps): ReactNode {
  // As it was on opening: against a later one, an untouched field would count as edited.
  const [opened, setOpened] = useState<CardProps['booking']>();
  const refresh = useRefresh();
  if (booking.cancelledAt) return null;

  // Also when nothing seems to have been done, since a response may have been lost.
  function onClose() {
    setOpened(undefined);
    refresh();
  }

  function onDone(message: string) {
    toast.success(message);
    onClose();
  }

  return (
    <>
      <Button look={look} aria-describedby={describedBy} onClick={() => setOpened(booking)}>
        {label}
      </Button>
      {opened && dialog({ booking: opened, onClose, onDone })}
    </>
  );
}
