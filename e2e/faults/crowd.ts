import {
  STATEMENT_WRITERS,
  addBooking,
  addExtra,
  addUser,
  tokenOf,
  until,
} from '@gangway/server/testing';
import { randomUUID } from 'node:crypto';
import { CARDS, FEE_ON_ALL } from '../payments/payment-harness';
import { farAhead, type Installation } from './installation';
import type { CallResult, ServerProcess } from './server-process';

const GUESTS = 8;
const PLACES = 40;
const FIELDS = ['birth_city', 'middle_names', 'kin_name', 'allergies'];
const EXTRAS = 100;
const SEATS = 3;
const ORDERS_PER_EXTRA = 4;
const PAYMENTS_PER_REFUND = 4;
const PAYMENTS_PER_STATEMENT = 8;
export const LINK_PAYER = 'parent@example.com';

interface Guest {
  email: string;
  token: string;
  booking: Awaited<ReturnType<typeof addBooking>>;
  saves: number;
}

/** What a server has said is done. */
export type Write =
  | { kind: 'details'; passengerId: number; field: string; value: string }
  | { kind: 'payment' | 'purchase' | 'link'; attemptId: string; total: number }
  | { kind: 'transfer'; text: string; total: number }
  | { kind: 'refund'; id: string };

const isUnanswered = ({ status }: CallResult) => status === 0 || status === 503;

/** Guests who save, pay, buy and send links in turn without a pause, and an office that refunds and reads statements. */
export class Crowd {
  readonly guests: Guest[] = [];
  readonly acknowledged: Write[] = [];
  /** Every reply: its `errorCode`, or `checking`, `done` or `none`. */
  readonly heard: { server: string; request: string; outcome: string }[] = [];
  /** Where new calls go, as a load balancer would have it. */
  servers: ServerProcess[] = [];
  private readonly extras: number[] = [];
  private readonly counts = {
    calls: 0,
    cards: 0,
    orders: 0,
    refunds: 0,
    statements: 0,
    errands: 0,
  };
  private state: 'working' | 'resting' | 'gone' = 'resting';
  private people: Promise<unknown> = Promise.resolve();

  constructor(private readonly site: Installation) {}

  /** A booking each, all on one departure, whose extras have fewer seats than buyers. */
  async gather(adminToken: string) {
    const { site, guests } = this;
    const { startDate, booking: terms } = farAhead();
    let departure = {};
    while (guests.length < GUESTS) {
      const lead = await addUser(site);
      const booking = await addBooking(site, {
        ...{ lead, brand: FEE_ON_ALL, startDate },
        booking: { ...terms, ...departure },
        places: Array(PLACES).fill({}),
      });
      guests.push({ email: lead.email, token: await tokenOf(site, lead), booking, saves: 0 });
      const first = await site.context.db.query.bookings.findFirst();
      departure = { departureId: first!.departureId };
    }
    while (this.extras.length < EXTRAS) {
      this.extras.push(await addExtra(site, guests[0]!.booking, { capacity: SEATS }));
    }

    const errands = [this.saveDetails, this.pay, this.buySeats, this.payByLink];
    this.people = Promise.all([
      ...guests.map((guest, i) =>
        this.repeat(() => errands[i++ % errands.length]!.call(this, guest)),
      ),
      this.repeat(
        () => this.refund(adminToken),
        () => this.counts.cards > this.counts.refunds * PAYMENTS_PER_REFUND,
      ),
      this.repeat(
        () => this.readStatement(adminToken),
        () => this.counts.cards > this.counts.statements * PAYMENTS_PER_STATEMENT,
      ),
    ]);
  }

  work() {
    this.state = 'working';
  }

  /** Works until this many more writes have been acknowledged. */
  async achieve(writes: number) {
    const goal = this.acknowledged.length + writes;
    this.work();
    await Promise.race([this.people, until(() => this.acknowledged.length >= goal)]);
  }

  /** Starts nothing new, and resolves once all that was under way has ended. */
  async rest() {
    this.state = 'resting';
    await until(() => this.counts.errands === 0);
  }

  leave() {
    this.state = 'gone';
    return this.people;
  }

  /** Each save has a field to itself, so that no later one can hide its loss. */
  async saveDetails(guest: Guest) {
    const { id, placeIds } = guest.booking;
    const turn = guest.saves++;
    const passengerId = placeIds[Math.floor(turn / FIELDS.length)];
    if (!passengerId) return;
    const [field, value] = [FIELDS[turn % FIELDS.length]!, `Saved ${turn}`];
    const request = `PUT /v1/bookings/${id}/bookingpassengers/${passengerId}`;
    const { status } = await this.call(request, guest.token, { [field]: value });
    if (status === 200) this.acknowledged.push({ kind: 'details', passengerId, field, value });
  }

  private async pay(guest: Guest) {
    // Odd cents, so that fees and refunds have to round.
    const body = { bookingId: guest.booking.id, amount: (5000 + 37 * this.counts.cards) / 100 };
    const selection = await this.call('POST /v2/payment-stripe', guest.token, body);
    await this.submitCard('payment', guest, selection);
  }

  private async payByLink(guest: Guest) {
    const body = { bookingId: guest.booking.id, amount: 41.07 };
    const link = await this.call('POST /v2/gv/pay-link', guest.token, body);
    if (link.status !== 200) return;
    const payer = { code: link.body.data.url.split('/').at(-1), name: 'Pat', email: LINK_PAYER };
    await this.submitCard(
      'link',
      guest,
      await this.call('POST /v2/pay-link/payment-stripe', '', payer),
    );
  }

  /** Each statement overlaps the one before it, and is sent again until it is answered. */
  private async readStatement(token: string) {
    const turn = this.counts.statements++;
    const lines = [turn, turn + 1].map((each) => ({
      amount: 12.34,
      text: `${this.guests[each % GUESTS]!.booking.reference} transfer ${each}`,
    }));
    const file = Buffer.from(STATEMENT_WRITERS.OFX!(lines));
    const { body } = await this.insist(() => this.call('POST /v2/office/statements', token, file));
    for (const { text, amount, reference } of body?.data?.credits ?? []) {
      if (reference) this.acknowledged.push({ kind: 'transfer', text, total: amount });
    }
  }

  private async buySeats(guest: Guest) {
    const turn = this.counts.orders++;
    const people = Array(1 + (turn % 2)).fill({ firstName: 'Bo', lastName: 'Ek' });
    const selection = await this.call('POST /v2/gv/add-extra-service', guest.token, {
      bookingId: guest.booking.id,
      serviceDateId: this.extras[Math.floor(turn / ORDERS_PER_EXTRA) % EXTRAS],
      totalAmount: 45 * people.length,
      people,
    });
    await this.submitCard('purchase', guest, selection);
  }

  private async submitCard(
    kind: 'payment' | 'purchase' | 'link',
    guest: Guest,
    selection: CallResult,
  ) {
    if (selection.status !== 200) return;
    const { transaction, bookingId, amount: total } = selection.body.data;
    const card = { transaction, bookingId, type: 'B', paymentMethodId: CARDS.german };
    const request = `POST /v2/${kind === 'link' ? 'pay-link' : 'gv'}/payment-intent-save`;
    const submit = () => this.call(request, guest.token, card);
    // Half of them press Pay again when nothing comes back. The others leave it to the servers.
    const insists = this.counts.cards++ % 2 === 0;
    const { body } = await (insists ? this.insist(submit) : submit());
    if (body?.data.success) this.acknowledged.push({ kind, attemptId: transaction, total });
  }

  /** Part of a payment, or all of one, which for an extra puts its seats on sale again. */
  private async refund(token: string) {
    const turn = this.counts.refunds++;
    const path = `/v2/office/bookings/${this.guests[turn % GUESTS]!.booking.reference}`;
    const { body: ledger } = await this.call(`GET ${path}/payments`, token);
    const line = ledger?.data?.findLast(
      ({ kind, towards }) => kind === 'payment' && towards !== 'fee',
    );
    if (!line) return;
    const refund = { payment_id: line.id, amount: turn % 3 ? 10.01 : undefined };
    const key = { 'idempotency-key': randomUUID() };
    const { body } = await this.insist(() => this.call(`POST ${path}/refunds`, token, refund, key));
    if (body?.data) this.acknowledged.push({ kind: 'refund', id: body.data.id });
  }

  private async insist(call: () => Promise<CallResult>) {
    let reply = await call();
    while (isUnanswered(reply) && this.state !== 'gone') reply = await call();
    return reply;
  }

  private async call(request: string, token: string, body?: object, headers?: object) {
    const server = this.servers[this.counts.calls++ % this.servers.length]!;
    const reply = await server.call(request, { token, body, headers });
    const { errorCode, data } = reply.body ?? {};
    const outcome = reply.status ? (errorCode ?? (data?.checking ? 'checking' : 'done')) : 'none';
    this.heard.push({ server: server.name, request, outcome });
    if (isUnanswered(reply)) {
      const isBack = async () => (await this.servers[0]!.call('GET /healthz')).status === 200;
      await until(() => this.state === 'gone' || isBack());
    }
    return reply;
  }

  private async repeat(errand: () => Promise<void>, isDue = () => true) {
    for (;;) {
      await until(() => this.state === 'gone' || (this.state === 'working' && isDue()));
      if (this.state === 'gone') return;
      this.counts.errands++;
      await errand().finally(() => this.counts.errands--);
    }
  }
}
