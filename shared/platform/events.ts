import type { BrandLook, PaymentSelection } from '../domain';

export type DialogRequest =
  { dialog: 'profile' } | { dialog: 'contact' } | { dialog: 'invite'; passengerId: number };

/** Everything that the shell and the remotes can tell each other, with what each event carries. */
export interface Events {
  /** Something was saved that the open booking shows. The store reloads it. */
  'booking:changed': void;
  /** Money or seats may have moved. In every tab, the booking is stale until it has been reloaded. */
  'booking:outdated': void;
  /** A page outside any booking has learnt whose it is, or that it is nobody's. The frame follows. */
  'brand:identified': { brand: BrandLook | null };
  /** The shell shows the Checkout in place of the page, which must first close its dialogs. */
  'checkout:requested': { selection: PaymentSelection };
  /** A checkout is over, paid or not. The store reloads the booking. */
  'payment:completed': { selection: PaymentSelection; success: boolean };
  'dialog:requested': DialogRequest;
  /** The guest is about to sign out, so whoever keeps drafts sends them now. */
  'drafts:wanted': void;
  'toast:requested': { tone: 'success' | 'error'; text: string };
  /** The guest pressed a Sign out that is not the shell's own. */
  'sign-out:requested': void;
  'session:ended': void;
}
