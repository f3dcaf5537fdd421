import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ErrorBody } from './errors';

export type Metadata = Record<string, string>;

export interface PaymentMethod {
  id: string;
  object: 'payment_method';
  type: 'card';
  billing_details: { name: string | null; email: string | null };
  card: { brand: 'visa'; country: string; last4: string; exp_month: number; exp_year: number };
}

export interface Intent {
  id: string;
  object: 'payment_intent';
  created: number;
  livemode: boolean;
  amount: number;
  amount_received: number;
  currency: string;
  status:
    | 'requires_payment_method'
    | 'requires_confirmation'
    | 'requires_action'
    | 'processing'
    | 'succeeded'
    | 'canceled';
  client_secret: string;
  confirmation_method: 'automatic' | 'manual';
  description: string | null;
  metadata: Metadata;
  payment_method: string | null;
  latest_charge: string | null;
  last_payment_error: ErrorBody | null;
  next_action: { type: 'use_stripe_sdk'; use_stripe_sdk: object } | null;
  cancellation_reason: string | null;
}

export interface Refund {
  id: string;
  object: 'refund';
  created: number;
  amount: number;
  currency: string;
  status: 'pending' | 'succeeded' | 'failed';
  payment_intent: string;
  charge: string | null;
  reason: string | null;
  failure_reason?: string;
  metadata: Metadata;
}

export interface WebhookEvent {
  id: string;
  object: 'event';
  type: string;
  created: number;
  livemode: boolean;
  data: { object: object };
}

export interface ApiResponse {
  status: number;
  body: object;
}

/** Everything that the simulated Stripe account remembers. */
export interface Account {
  keys: { secret: string; publishable: string; webhook: string };
  port: number;
  methods: PaymentMethod[];
  intents: Intent[];
  refunds: Refund[];
  /** Intents whose present card has passed 3D Secure for their present amount. */
  authenticated: string[];
  /** Intents whose charge the cardholder has disputed. */
  disputed: string[];
  answers: { key: string; request: object; answer: ApiResponse }[];
  events: WebhookEvent[];
  undelivered: WebhookEvent[];
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

export type Mode = 'test' | 'live';

export function isLive({ keys }: Account): boolean {
  return keys.secret.startsWith('sk_live');
}

export function unixTime(): number {
  return Math.floor(Date.now() / 1000);
}

/** Queues a webhook that shows the object as it is now. */
export function announce(account: Account, type: string, object: object): void {
  const event: WebhookEvent = {
    id: newId('evt'),
    object: 'event',
    type,
    created: unixTime(),
    livemode: isLive(account),
    data: { object: structuredClone(object) },
  };
  account.events.push(event);
  account.undelivered.push(event);
}

function newAccount(mode: Mode): Account {
  return {
    keys: {
      secret: newId(`sk_${mode}`),
      publishable: newId(`pk_${mode}`),
      webhook: newId('whsec'),
    },
    port: 0,
    methods: [],
    intents: [],
    refunds: [],
    authenticated: [],
    disputed: [],
    answers: [],
    events: [],
    undelivered: [],
  };
}

export function openAccount(dataDir: string, mode: Mode): { account: Account; save: () => void } {
  const file = join(dataDir, 'stripe-simulator.json');
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const account = existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as Account)
    : newAccount(mode);

  // Synchronous and by renaming: a kill finds each change on disk whole, or not yet answered.
  function save() {
    writeFileSync(`${file}.new`, JSON.stringify(account), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }
  return { account, save };
}
