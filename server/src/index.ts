import { openContext } from './entries/server/open-context';
import type { Context } from './workflows/context';

export { hashPassword } from './workflows/accounts/passwords';
export { importCatalogue } from './workflows/catalogue/import-catalogue';
export type { Database } from './foundation/database/database';
export * as tables from './records/schema/schema';
export { recordBoughtExtra, type BoughtExtra } from './workflows/extras/record-bought-extra';
export type { Api } from './foundation/http/api';
export { notFound } from './foundation/http/refusal';
export { importBookings } from './workflows/imports/import-bookings';
export { installDir } from './foundation/install-dir';
export type { Context } from './workflows/context';
export { openContext } from './entries/server/open-context';
export { fileTypeOf } from './workflows/releases/file-types';
export { publishBundledBuilds } from './workflows/releases/publish-bundled';
export { startServer } from './entries/server/server';
export { readLocalSettings, readSettings, type Environment } from './foundation/settings';

/** @deprecated Use `openContext`. */
export const openPortal: typeof openContext = openContext;
/** @deprecated Use `Context`. */
export type Portal = Context;
