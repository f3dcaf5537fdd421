import { PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export default function PaymentPage(): ReactNode {
  return <PageHeading title="Payment" />;
}
