import { describePaymentBlock, transferObstacle } from '@gangway/shared/contract';
import { usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Dialog, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

interface TransferDialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A transfer cannot be refused as a card can, so its details show only while money is surely owed. */
export function TransferDialog({ children, ...dialog }: TransferDialogProps): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  const obstacle = block ? describePaymentBlock(block) : transferObstacle(booking)?.message;

  return (
    <Dialog {...dialog}>
      {obstacle ? (
        <Notice tone="warning" role="status">
          {obstacle}
        </Notice>
      ) : (
        children
      )}
    </Dialog>
  );
}
