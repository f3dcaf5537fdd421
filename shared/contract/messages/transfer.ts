import { phrases } from '../../domain';

export const transferMessages = /* @__PURE__ */ phrases({
  noTransferOnHold: 'This booking is on hold, so there is nothing to transfer yet.',
} as const);
