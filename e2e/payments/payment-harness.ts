import { startStripeSimulator, type StripeSimulator } from '@gangway/demo/stripe';
import {
  addBooking,
  addUser,
  freePort,
  openGateway,
  startTestServer,
  TEST_START_TIME,
  tokenOf,
  type TestServer,
} from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { sql, type SQL } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const CARDS = {
  german: 'pm_card_de',
  british: 'pm_card_gb',
  american: 'pm_card_visa',
  declined: 'pm_card_chargeDeclined',
  secure: 'pm_card_authenticationRequired',
  secureNoFunds: 'pm_card_authenticationRequiredChargeDeclinedInsufficientFunds',
};

export const FEE_ON_ALL = { cardFee: { basisPoints: 250, exemptCountries: [] } };
export const FEE_ABROAD = { cardFee: { basisPoints: 200, exemptCountries: ['DE', 'GB'] } };

type Fixture = Parameters<typeof addBooking>[1];
type Booking = Awaited<ReturnType<typeof addBooking>>;

export interface Selection {
  transaction: string;
  bookingId: number;
}

/** What one person can do on one booking, through the calls that a browser makes. */
export class Guest {
  constructor(
    public server: TestServer,
    readonly user: Fixture['lead'],
    readonly booking: Booking,
  ) {}

  /** Signed in afresh each time, since tests move the clock past a token's lifetime. */
  async call(request: string, body?: unknown) {
    return this.server.call(request, { token: await tokenOf(this.server, this.user), body });
  }

  async read<Data>(path: string) {
    return dataOf<Data>(await this.call(`GET ${path}`));
  }

  ask(amount: unknown, seen = {}) {
    return this.call('POST /v2/payment-stripe', { bookingId: this.booking.id, amount, ...seen });
  }

  async start(amount: number, seen = {}) {
    return dataOf<Selection>(await this.ask(amount, seen));
  }

  order(serviceDateId: number, seats: number, changes = {}) {
    const people = Array.from({ length: seats }, (_, i) => ({
      firstName: 'Bo',
      lastName: `N${i}`,
    }));
    const order = { bookingId: this.booking.id, serviceDateId, totalAmount: 45 * seats, people };
    return this.call('POST /v2/gv/add-extra-service', { ...order, ...changes });
  }

  async hold(dateId: number, seats: number) {
    return dataOf<Selection>(await this.order(dateId, seats));
  }

  send(call: string, { transaction, bookingId }: Selection, more = {}) {
    return this.call(`POST /v2/gv/payment-${call}`, { transaction, bookingId, type: 'B', ...more });
  }

  submit(selection: Selection, paymentMethodId = CARDS.german, more = {}) {
    return this.send('intent-save', selection, { paymentMethodId, cardLocation: 'XX', ...more });
  }

  async pay(amount: number, card?: string) {
    const selection = await this.start(amount);
    dataOf(await this.submit(selection, card));
    return selection;
  }

  async account() {
    const path = `/v2/gv/booking/${this.booking.reference}`;
    const data = await this.read<{ guestBooking: { booking: Record<string, unknown> } }>(path);
    return data.guestBooking.booking;
  }

  async paid() {
    return (await this.account()).total_payment_calculed;
  }

  history() {
    type Line = { id: number; kind: string; towards: string; amount: number };
    return this.read<Line[]>(`/v1/bookings/${this.booking.id}/bookingpayments`);
  }

  async lines() {
    return (await this.history()).map(
      ({ kind, towards, amount }) => `${kind} ${towards} ${amount}`,
    );
  }

  async extra() {
    const path = `/v2/gv/summary?reference=${this.booking.reference}`;
    return (await this.read<{ services: object[] }>(path)).services[0];
  }

  /** The kinds of all mail ever queued for them, which shows a repeat without waiting for it. */
  async mails() {
    const query = sql`select data->>'kind' as value from pgboss.job
      where data->>'userId' = ${String(this.user.id)} order by created_on`;
    return valuesOf(this.server, query);
  }
}

function dataOf<Data>({ status, text, body }: { status: number; text: string; body: unknown }) {
  if (status !== 200) throw new Error(`Answered ${status}: ${text}`);
  return (body as { data: Data }).data;
}

async function valuesOf({ context }: TestServer, query: SQL) {
  const { rows } = (await context.db.execute(query)) as { rows: { value: string }[] };
  return rows.map(({ value }) => value);
}

export async function startStripe(
  webhookUrl?: string,
  mode?: 'test' | 'live',
): Promise<StripeSimulator> {
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-stripe-'));
  const stripe = await startStripeSimulator({ dataDir, webhookUrl, mode });
  const close = () => stripe.close().then(() => rm(dataDir, { recursive: true }));
  return { ...stripe, close };
}

/** The real server, pointed at the Stripe simulator. */
export class PaymentHarness {
  server!: TestServer;
  stripe!: StripeSimulator;

  async open(env = {}) {
    const port = await freePort();
    this.stripe = await startStripe(`http://127.0.0.1:${port}/v2/stripe/webhook`);
    this.server = await startTestServer({ ...this.stripe.env, PORT: String(port), ...env });
  }

  /** As a restart with that account's keys would. The settings allow no live key beside a stand-in. */
  useKeysOf({ env }: StripeSimulator) {
    const { context } = this.server;
    context.settings.stripe = {
      secretKey: env.STRIPE_SECRET_KEY,
      publishableKey: env.STRIPE_PUBLISHABLE_KEY,
      webhookSecret: env.STRIPE_WEBHOOK_SECRET,
      apiUrl: env.STRIPE_API_URL,
      jsUrl: env.STRIPE_JS_URL,
    };
    context.gateway = openGateway(context.settings.stripe, context.log);
  }

  /** The errors that are logged from now on, which is what ops are alerted to. */
  watchAlerts() {
    const { logs } = this.server;
    const before = logs.length;
    return () => logs.slice(before).filter((line) => line.includes('"level":50'));
  }

  async reset() {
    this.useKeysOf(this.stripe);
    this.stripe.resume();
    this.stripe.leaveProcessing(false);
    this.stripe.leaveRefundsPending(false);
    await this.stripe.releaseWebhooks();
    this.server.setTime(TEST_START_TIME);
  }

  async close() {
    await this.stripe?.close();
    await this.server?.stop();
  }

  /** A booking of 2,000.00 with a deposit of 500.00. The lead comes first. */
  async book({ guests = 1, ...fixture }: Partial<Fixture> & { guests?: number } = {}) {
    const { server } = this;
    const lead = fixture.lead ?? (await addUser(server));
    const crew = await Promise.all(Array.from({ length: guests - 1 }, () => addUser(server)));
    const users = [lead, ...crew];
    const acceptedAt = server.context.now();
    const places = users.map(({ id }, i) => ({
      ...{ userId: id, acceptedAt },
      ...{ firstName: 'Guest', lastName: String(i + 1) },
    }));
    const booking = await addBooking(server, { lead, places, ...fixture });
    return users.map((user) => new Guest(server, user, booking));
  }

  intentsOf({ transaction }: Selection) {
    return this.stripe.intents().filter(({ metadata }) => metadata.attempt === transaction);
  }

  /** What Stripe has taken for these, in minor units. */
  charged(...selections: Selection[]) {
    const intents = selections.flatMap((selection) => this.intentsOf(selection));
    return intents.filter(({ status }) => status === 'succeeded').map(({ amount }) => amount);
  }

  refundsOf(selection: Selection) {
    const [intent] = this.intentsOf(selection);
    return this.stripe.refunds().filter(({ payment_intent }) => payment_intent === intent?.id);
  }

  office(
    call: 'payments' | 'refunds' | 'vouchers' | 'reversals',
    { booking, server }: Guest,
    body: object,
    key: string = randomUUID(),
  ) {
    const headers = key ? { 'idempotency-key': key } : undefined;
    const options = { token: this.server.adminToken, body, headers };
    return server.call(`POST /v2/office/bookings/${booking.reference}/${call}`, options);
  }

  async ledgerOf({ booking }: Guest) {
    const path = `/v2/office/bookings/${booking.reference}/ledger`;
    return dataOf(await this.server.call(`GET ${path}`, { token: this.server.adminToken }));
  }

  /** Without the entry that every card payment makes. */
  activityOf({ booking }: Guest) {
    const query = sql`select action || ': ' || coalesce(detail, '') as value from activity
      where booking_id = ${booking.id} and action <> 'card-payment' order by id`;
    return valuesOf(this.server, query);
  }
}

/** One harness for a file's tests, each of which makes bookings of its own. */
export function usePaymentHarness() {
  const harness = new PaymentHarness();
  beforeAll(() => harness.open());
  afterEach(() => harness.reset());
  afterAll(() => harness.close());
  return harness;
}
