import type { OfficeBooking } from '@gangway/shared/contract';
import { formatMoney, toMinorUnits, type Currency } from '@gangway/shared/domain';
import { Card, Fact, Facts } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './booking.module.css';

function money(amount: number | null, currency: Currency): string | null {
  return amount === null ? null : formatMoney(toMinorUnits(amount, currency), currency);
}

export function CompensationCard({ compensation, currency }: OfficeBooking): ReactNode {
  if (!compensation) return null;
  const facts = Object.entries({
    Kind: compensation.kind,
    Amount: money(compensation.amount, currency),
    'Converted amount': money(compensation.convertedAmount, compensation.convertedCurrency),
    Paid: compensation.paid,
    Xero: compensation.xero,
    'Supplier issue': compensation.supplierIssue,
  }).filter(([, value]) => value);
  return (
    <Card title="Compensation">
      <Facts>
        {facts.map(([label, value]) => (
          <Fact key={label} label={label}>
            {value}
          </Fact>
        ))}
      </Facts>
      <p className={styles.aside}>From the import. Guests never see it.</p>
    </Card>
  );
}
