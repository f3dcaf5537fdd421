export { freePort } from './free-port';
export { startPostgres, type Postgres } from './postgres';
export { readPdf } from './read-pdf';
export { openGateway } from '../payments/gateway';
export { GatewayRefusal } from '../payments/gateway-refusal';
export { reconcile } from '../payments/reconciler';
export { addBooking, addExtra, addUser, tokenOf, viewAsToken } from './fixtures';
export { startMailRelay } from './mail-relay';
export { startTestServer, TEST_START_TIME, type TestServer } from './test-server';
