import { phrases } from '../../domain';

export const PAY_LINK_DAYS = 14;

/**
 * - `waiting`: it would overpay the booking if the cards that are under way went through
 * - `unpayable`: it is for more than remains, or the booking is on hold or cancelled
 */
export const PAY_LINK_STATES = [
  'open',
  'waiting',
  'being-paid',
  'paid',
  'withdrawn',
  'expired',
  'unpayable',
] as const;
export type PayLinkState = (typeof PAY_LINK_STATES)[number];

/** What a link's payer is told. None says anything of the balance, or of why a booking takes no money. */
export const PAY_LINK_OBSTACLES: Record<PayLinkState, string | null> = /* @__PURE__ */ phrases({
  open: null,
  waiting: 'This link cannot be paid just now. Please try again in a quarter of an hour.',
  'being-paid': 'A card payment with this link is under way. Please wait for its result.',
  paid: 'This link has been paid. There is nothing more to do.',
  withdrawn: 'This link has been withdrawn. Please ask whoever sent it to you.',
  expired: 'This link has expired. Please ask whoever sent it to you for a new one.',
  unpayable: 'This link can no longer be paid. Please ask whoever sent it to you.',
});

/** What a link's maker is told. */
export const PAY_LINK_LABELS: Record<PayLinkState, string> = /* @__PURE__ */ phrases({
  open: 'state|Open',
  waiting: 'state|Open',
  'being-paid': 'Being paid',
  paid: 'Paid',
  withdrawn: 'Withdrawn',
  expired: 'Expired',
  unpayable: 'Cannot be paid now',
});

/** Whether it may yet be paid, and so can be withdrawn. */
export function isLiveLink(state: PayLinkState): boolean {
  return state !== 'paid' && state !== 'withdrawn' && state !== 'expired';
}
