import { cappedDeposit, type Account, type DatedAmount } from './account';
import { plusDays, type PlainDate } from './dates';
import { apportion } from './money';

export const MAX_INSTALMENTS = 24;

/**
 * How the balance is split, earliest first. It is relative, so that it follows the price and the
 * balance's due date. The last is due with the balance, and every weight is above zero.
 */
export type InstalmentPlan = { daysBefore: number; weight: number }[];

/** A brand's rule, which a booking takes when it is made. */
export interface InstalmentRule {
  count: number;
  weeksApart: number;
}

type Terms = Pick<Account, 'total' | 'deposit' | 'depositDue' | 'balanceDue'>;

/** Those that fall after the deposit, so that a late booking has fewer. Null if only one is left. */
export function planFromRule(
  rule: InstalmentRule | null,
  { depositDue, balanceDue }: Pick<Terms, 'depositDue' | 'balanceDue'>,
  today: PlainDate,
): InstalmentPlan | null {
  if (!rule) return null;
  const plan = Array.from({ length: rule.count }, (_, index) => ({
    daysBefore: (rule.count - 1 - index) * rule.weeksApart * 7,
    weight: 1,
  })).filter(({ daysBefore }) => {
    const due = plusDays(balanceDue, -daysBefore);
    return due > depositDue && due > today;
  });
  return plan.length > 1 ? plan : null;
}

/** None is due before the deposit. The migrations restate this as `balance_schedule`. */
export function instalmentsOf(terms: Terms, plan: InstalmentPlan): DatedAmount[] {
  const { depositDue, balanceDue } = terms;
  const amounts = apportion(
    terms.total - cappedDeposit(terms),
    plan.map(({ weight }) => weight),
  );
  const earliest = depositDue < balanceDue ? depositDue : balanceDue;
  return plan.map(({ daysBefore }, index) => {
    const due = plusDays(balanceDue, -daysBefore);
    return { due: due < earliest ? earliest : due, amount: amounts[index] ?? 0 };
  });
}
