import type { WireLedger } from '@gangway/shared/contract';

/** What each dialog of the ledger is given. */
export interface LedgerDialogProps {
  reference: string;
  ledger: WireLedger;
  /** Called whether or not anything was done, as a lost response leaves that open. */
  onClose: () => void;
}
