// The shell provides one copy of this to every remote. Its version is that of this package:
// raise the minor for an addition, and never remove or change what is here.
export { api } from './api';
export { ApiError, describeFailure } from './api-error';
export { bus, toast } from './bus';
export { CheckoutContext, useCheckout, type OpenCheckout } from './checkout';
export { DialogContext, useDialog, type OpenDialog } from './dialog';
export { drafts } from './drafts';
export { isPaymentSelection } from './event-shapes';
export type { DialogRequest, Events } from './events';
export { connectHost, type Host } from './host';
export { loadBooking } from './load-booking';
export { Link, RouteParamsContext, navigate, useRouteParams, type RouteParams } from './navigation';
export { sessionStore, useSession, useSummary, type Session, type Viewer } from './session';
export { outbox, type KeptPost } from './outbox';
export { paymentBlock, usePaymentBlock, type PaymentBlock } from './payment-block';
export { reportFault, watcher } from './watcher';
export { sentCards, type SentCard } from './sent-cards';
