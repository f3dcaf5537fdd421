import { bus } from '@gangway/shared/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { NothingToViewDialog } from './nothing-to-view';

/** Answers `dialog:requested`. No remote provides dialogs, so the guest gets the brand's address. */
export function RequestedDialogs(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => bus.on('dialog:requested', () => setIsOpen(true)), []);
  return isOpen && <NothingToViewDialog onClose={() => setIsOpen(false)} />;
}
