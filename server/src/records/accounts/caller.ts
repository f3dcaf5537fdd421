export type GuestCaller =
  | { kind: 'guest'; userId: number; email: string }
  | { kind: 'admin-view'; userId: number; email: string; bookingId: number; adminName: string };

export type GuestSession = GuestCaller & { sessionId: string };

export interface AdminCaller {
  kind: 'admin';
  /** How the activity log names them: an email address, or an API token's name. */
  name: string;
  /** An API token has none. */
  sessionId?: string;
}

export type Caller =
  | GuestSession
  | AdminCaller
  | { kind: 'deployer'; name: string; remote: string }
  | { kind: 'contractor'; email: string };
