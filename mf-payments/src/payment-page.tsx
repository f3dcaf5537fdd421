import type { ReactNode } from 'react';

export default function PaymentPage(): ReactNode {
  return <h1>Payment</h1>;
}
