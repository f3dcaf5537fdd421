import { toast } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import type { CardProps, DeedProps } from './deed';

interface DeedButtonProps extends CardProps {
  label: string;
  /** Tells it from other buttons of the same label. */
  describedBy?: string;
  dialog: (props: DeedProps) => ReactNode;
}

/** Opens the dialog that changes a booking. A cancelled booking has no such buttons. */
export function DeedButton({
  booking,
  reload,
  label,
  describedBy,
  dialog,
}: DeedButtonProps): ReactNode {
  // As it was on opening: against a later one, an untouched field would count as edited.
  const [opened, setOpened] = useState<CardProps['booking']>();
  if (booking.cancelledAt) return null;

  const onClose = () => setOpened(undefined);
  function onDone(news: string) {
    toast.success(news);
    onClose();
    reload();
  }
  return (
    <>
      <Button look="secondary" aria-describedby={describedBy} onClick={() => setOpened(booking)}>
        {label}
      </Button>
      {opened && dialog({ booking: opened, onClose, onDone })}
    </>
  );
}
