export const transferMessages = {
  noTransferOnHold: 'This booking is on hold, so there is nothing to transfer yet.',
} as const;
