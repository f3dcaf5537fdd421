import { dateOrderAdvice, type DateOrder } from '@gangway/shared/contract';
import {
  BOOKING_YEARS,
  formatDate,
  isInBookingYears,
  todayIn,
  type PlainDate,
} from '@gangway/shared/domain';
import type { Cell } from '../sheets/sheet';
import { readingsOf, type DateReadings } from './date-spellings';
import { Fault, faultOf, textOf } from './fault';

/** Further off than this, `28-06-17` more likely starts with its year than ends with it. */
const SHORT_YEAR_REACH = 5;
/** A moment in UTC. Midnight is left out: that is how programs write a plain date. */
const UTC_INSTANT = /^\d{4}-\d{2}-\d{2}T(?!00:00)\d{2}:\d{2}(:\d{2}(\.\d+)?)?Z$/;

const REMEMBERED_DATES = 20_000;

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first' };

/** One column of dates. It is shown every cell first, to learn whether day or month leads. */
export class DateColumn {
  private readonly readings = new Map<string, DateReadings>();
  private readonly proofs = { dmy: 0, mdy: 0 };

  constructor(
    private readonly givenOrder: DateOrder | undefined,
    private readonly now: Date,
  ) {}

  note(cell: Cell): void {
    const { dmy, mdy } = this.readingsOf(cell);
    if (dmy && !mdy) this.proofs.dmy += 1;
    if (mdy && !dmy) this.proofs.mdy += 1;
  }

  read(cell: Cell, timeZone: string): PlainDate | Fault {
    const readings = this.readingsOf(cell);
    const date = this.choose(cell, readings);
    if (date instanceof Fault) return date;
    if (!isInBookingYears(date)) return faultOf(cell, `is not ${BOOKING_YEARS}.`);
    const yearsOff = Math.abs(parseInt(date) - this.now.getUTCFullYear());
    if (readings.hasShortYear && yearsOff > SHORT_YEAR_REACH) {
      return faultOf(cell, `would be ${formatDate(date)}. Write the year in full.`);
    }
    const instant = UTC_INSTANT.test(textOf(cell)) ? Date.parse(textOf(cell)) : NaN;
    return Number.isNaN(instant) ? date : todayIn(timeZone, new Date(instant));
  }

  private choose(cell: Cell, readings: DateReadings): PlainDate | Fault {
    const { dmy, mdy } = readings;
    if (dmy === mdy) return dmy ?? faultOf(cell, 'is not a date. Write it as 2028-06-17.');
    const order = this.givenOrder ?? this.provenOrder();
    if (!order) {
      const doubt =
        dmy && mdy
          ? `could be ${formatDate(dmy)} or ${formatDate(mdy)}`
          : 'is in a column that mixes day first with month first';
      return faultOf(cell, `${doubt}.${dateOrderAdvice.missing}`);
    }
    const predicate = `is not a date with the ${ORDER_NAMES[order]}${dateOrderAdvice.given(order)}.`;
    return readings[order] ?? faultOf(cell, predicate);
  }

  private provenOrder(): DateOrder | null {
    const { dmy, mdy } = this.proofs;
    if (dmy > 0 === mdy > 0) return null;
    return dmy > 0 ? 'dmy' : 'mdy';
  }

  /** Remembered, because a season has few dates and many bookings. */
  private readingsOf(cell: Cell): DateReadings {
    const text = textOf(cell);
    const readings = this.readings.get(text) ?? readingsOf(text);
    if (this.readings.size >= REMEMBERED_DATES) this.readings.clear();
    this.readings.set(text, readings);
    return readings;
  }
}
