import { createHmac } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { unixTime, type Account, type WebhookEvent } from './account';

const RETRY_MS = 500;
const TIMEOUT_MS = 20_000;

/** Posts the account's undelivered events, in order, until each is answered with a 2xx. */
export class Webhooks {
  isHeld = false;
  private isSending = false;
  private retry?: NodeJS.Timeout;
  private readonly closing = new AbortController();
  private readonly progress = new EventEmitter();

  constructor(
    private readonly account: Account,
    private readonly save: () => void,
    private readonly url: string | undefined,
  ) {}

  send(): void {
    if (!this.isSending) void this.sendQueue();
  }

  async delivered(): Promise<void> {
    while (this.account.undelivered.length > 0) await once(this.progress, 'delivery');
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.retry);
  }

  private async sendQueue() {
    const { url, account, closing } = this;
    const isOn = () => !this.isHeld && !closing.signal.aborted;
    if (!url) return;
    clearTimeout(this.retry);
    this.isSending = true;
    // An event that is refused waits for the next round, and does not hold up the others.
    const refused = new Set<WebhookEvent>();
    const next = () => account.undelivered.find((event) => !refused.has(event));
    for (let event = next(); event && isOn(); event = next()) {
      if (await this.post(url, event)) this.markDelivered(event);
      else refused.add(event);
    }
    this.isSending = false;
    if (refused.size > 0 && isOn()) this.retry = setTimeout(() => this.send(), RETRY_MS);
  }

  private markDelivered(event: WebhookEvent) {
    if (this.closing.signal.aborted) return;
    this.account.undelivered = this.account.undelivered.filter((other) => other !== event);
    this.save();
    this.progress.emit('delivery');
  }

  private async post(url: string, event: WebhookEvent): Promise<boolean> {
    const body = JSON.stringify(event, null, 2);
    const time = unixTime();
    const hmac = createHmac('sha256', this.account.keys.webhook).update(`${time}.${body}`);
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'stripe-signature': `t=${time},v1=${hmac.digest('hex')}`,
    };
    const signal = AbortSignal.any([this.closing.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    try {
      const response = await fetch(url, { method: 'POST', headers, body, signal });
      await response.arrayBuffer();
      return response.ok;
    } catch {
      return false;
    }
  }
}
