import type { Language } from '@gangway/shared/domain';

export type GuestCaller = (
  | { kind: 'guest'; userId: number; email: string }
  | {
      kind: 'admin-view';
      userId: number;
      email: string;
      bookingId: number;
      adminName: string;
      isClerk: boolean;
    }
) & {
  /** Has their bookings read with the operator's texts in this language. Never for what is then stored. */
  readsIn?: Language;
};

export type GuestSession = GuestCaller & { sessionId: string };

export interface StaffCaller {
  kind: 'admin' | 'clerk' | 'enrolling';
  /** How the activity log names them: an email address, or an API token's name. */
  name: string;
  /** An API token has neither. */
  sessionId?: string;
  userId?: number;
  /** Of an API token. Tokens that it makes count as that person's too. */
  madeBy?: number;
}

export type Caller =
  | GuestSession
  | StaffCaller
  | { kind: 'deployer'; name: string; remote: string }
  | { kind: 'contractor'; email: string };

export function isStaff(caller: Caller | null): caller is StaffCaller {
  return caller?.kind === 'admin' || caller?.kind === 'clerk' || caller?.kind === 'enrolling';
}

/** A clerk's view as guest hides passports, as their own pages do. */
export function isClerksView(guest: GuestCaller): boolean {
  return guest.kind === 'admin-view' && guest.isClerk;
}
