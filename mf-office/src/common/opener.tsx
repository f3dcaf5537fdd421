import { Button } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useRefresh } from './queries';

interface OpenerProps {
  label: string;
  /** Tells it from other buttons of the same label. */
  name?: string;
  look?: 'primary' | 'secondary' | 'plain';
  children: (onClose: () => void) => ReactNode;
}

/** A button with its dialog. Closing reads the page again, since a response may have been lost. */
export function Opener({ label, name, look = 'secondary', children }: OpenerProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const refresh = useRefresh();
  function onClose() {
    setIsOpen(false);
    refresh();
  }
  return (
    <>
      <Button look={look} aria-label={name} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && children(onClose)}
    </>
  );
}
