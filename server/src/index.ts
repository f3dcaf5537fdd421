export type { Api } from './http/api';
export { openPortal, type Portal } from './portal';
export { startServer } from './server';
export { readLocalSettings, readSettings, type Environment } from './settings';
export { importCatalogue } from './catalogue/import-catalogue';
export { publishBundledBuilds } from './releases/publish-bundled';
export { importBookings } from './imports/import-bookings';
