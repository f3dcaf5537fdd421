import {
  PLAN_OUTDATED,
  limits,
  type EncodingNotice,
  type ImportFailure,
  type RowError,
} from '@gangway/shared/contract';
import { figure } from '@gangway/shared/domain';
import { Refusal } from '../../foundation/http/refusal';

const LISTED_ERRORS = 100;

export function unreadableFile(cause: string): Refusal {
  return new Refusal(400, 'UNREADABLE_FILE', cause);
}

export function overLimit(what: string, limit: string): Refusal {
  return new Refusal(413, 'TOO_LARGE', `${what} is over the limit of ${limit}.`);
}

export function tooManyColumns(row: number): Refusal {
  return overLimit(`Row ${row}`, `${figure(limits.importColumns)} columns`);
}

function describe({ row, column, cause }: RowError): string {
  return `Row ${row}${column ? `, ${column}` : ''}: ${cause}`;
}

class RowsRefusal extends Refusal {
  constructor(
    readonly errors: RowError[],
    readonly moreErrors: number,
    readonly encoding?: EncodingNotice,
  ) {
    const details = errors.map((error) => ({ text: describe(error) }));
    const others = errors.length + moreErrors - 1;
    const rest = others > 0 ? ` And ${others} more ${others === 1 ? 'error' : 'errors'}.` : '';
    super(400, 'INVALID_ROWS', `Nothing was imported. ${details[0]?.text}${rest}`, details);
  }

  override toFailure(): ImportFailure {
    const { errors, moreErrors, encoding } = this;
    return { ...super.toFailure(), errors, moreErrors, encoding };
  }
}

/** Counts every error of an import, and keeps those of the earliest rows. */
export class RowErrors {
  private listed: RowError[] = [];
  private count = 0;

  constructor(private readonly encoding?: EncodingNotice) {}

  add(row: number, column: string | null, cause: string): void {
    this.count += 1;
    this.listed.push({ row, column, cause });
    if (this.listed.length >= 2 * LISTED_ERRORS) this.trim();
  }

  refuseIfAny(): void {
    this.trim();
    if (this.count > 0)
      throw new RowsRefusal(this.listed, this.count - this.listed.length, this.encoding);
  }

  private trim() {
    this.listed = this.listed.sort((a, b) => a.row - b.row).slice(0, LISTED_ERRORS);
  }
}

/** A booking has changed in a way that the preview did not show. */
export class PlanOutdated extends Refusal {
  constructor() {
    const cause =
      'Nothing was imported, because some of these bookings have changed since the file was checked. Check it again.';
    super(409, PLAN_OUTDATED, cause);
  }
}
