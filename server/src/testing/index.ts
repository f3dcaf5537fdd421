export { freePort } from './free-port';
export { startPostgres, type Postgres } from './postgres';
