import { formatDate, formatMoney, type PlainDate } from '@gangway/shared/domain';
import type { Column } from './columns';
import type { Standing, Update } from './plan-update';

/** For the activity log: the columns by name, then prices and dates before and after. */
export function describeUpdate(changed: Column[], before: Standing, update: Update): string {
  const [was, is] = [before.booking, { ...before.booking, ...update.booking }];
  const money = (amount: number) => formatMoney(amount, was.currency);
  const day = (date: PlainDate) => formatDate(date, 'short');
  const figure = <Value>(label: string, from: Value, to: Value, show: (value: Value) => string) =>
    from === to ? [] : [`${label} ${show(from)} → ${show(to)}`];
  return [
    changed.join(', '),
    ...figure('Total', was.total, is.total, money),
    ...figure('Deposit', was.deposit, is.deposit, money),
    ...figure('Voucher', was.voucherAmount, is.voucherAmount, money),
    ...figure('Start', before.sailing.startDate, update.sailing.startDate, day),
    ...figure('Deposit due', was.depositDue, is.depositDue, day),
    ...figure('Balance due', was.balanceDue, is.balanceDue, day),
  ].join('; ');
}
