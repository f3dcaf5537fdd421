import { bigint, customType, integer, timestamp } from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle infers a table's row type from its builders' exact types. */

export const id = () => integer().primaryKey().generatedAlwaysAsIdentity();

export const instant = () => timestamp({ withTimezone: true });

export const minorUnits = () => bigint({ mode: 'number' });

export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (value) => Buffer.from(value),
});
