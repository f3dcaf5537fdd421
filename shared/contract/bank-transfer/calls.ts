import type { Call } from '../call';

export const getBankTransferCall = {
  method: 'GET',
  path: '/v2/gv/bank-transfer/:reference',
  allow: 'anyone',
  summary: "The brand and bank accounts for paying a booking, without the booking's details",
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.bankTransferSchema) }),
} as const satisfies Call;

export const sendBankDetailsCall = {
  method: 'POST',
  path: '/v2/gv/bank-notification',
  allow: ['guest'],
  summary: "Mail one of the brand's bank accounts to the caller",
  schemas: (s) => ({ body: s.bankNotificationSchema, response: s.succeededSchema }),
} as const satisfies Call;

export const paymentQrCodeCall = {
  method: 'GET',
  path: '/payment-qr-codes/:id',
  allow: 'anyone',
  summary: "A transfer provider's payment link, as a QR code in SVG",
  schemas: (s) => ({ params: s.idParamsSchema, response: s.svgResponse }),
} as const satisfies Call;
