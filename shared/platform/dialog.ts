import { createContext, use } from 'react';
import type { DialogRequest } from './events';

export interface OpenDialog {
  /** Null for a dialog that the shell opens by itself, with a booking. */
  request: DialogRequest | null;
  minPasswordLength: number;
  close: () => void;
}

/** The shell fills this around each dialog that it mounts. */
export const DialogContext = createContext<OpenDialog | null>(null);

export function useDialog(): OpenDialog {
  const dialog = use(DialogContext);
  if (!dialog) throw new Error('No dialog is open.');
  return dialog;
}
