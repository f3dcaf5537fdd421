export { freePort } from './free-port';
export { startPostgres, type Postgres } from './postgres';
export { readPdf } from './read-pdf';
