import { setTimeout as pause } from 'node:timers/promises';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { findWording } from './find-wording';
import { PRODUCT_NAME, renderMail } from '../mail/layout';
import type { QueuedMail } from '../../foundation/mail/queue';
import { forgetRefusal, noteRefusal } from '../../records/mail/refused-addresses';
import {
  causeOf,
  isRefusedAddress,
  isRejection,
  isWrongSetting,
  relayOptions,
} from '../../foundation/mail/relay';
import { writeMail } from './write-mail';

const BATCH_SIZE = 10;
const IDLE_POLL_MS = 400;
const OUTAGE_POLL_MS = { first: 500, longest: 30_000 };
const QUEUE_FAILURE_PAUSE_MS = 2000;

type Message = SendMailOptions & { to: string };

/** Null when the mail is no longer owed, as when its reader has left the booking. */
async function compose(context: Context, { id, data }: QueuedMail): Promise<Message | null> {
  const content = await writeMail(context, data).catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  });
  if (!content) return null;

  const { brand, to, replyTo, attachments } = content;
  const { mailFrom, publicUrl } = context.settings;
  const { hostname } = new URL(publicUrl);
  return {
    // The same on every try, so that a mailbox can drop a repeat.
    messageId: `<${id}@${hostname}>`,
    from: {
      name: brand?.name ?? PRODUCT_NAME,
      address: mailFrom ?? brand?.email ?? `no-reply@${hostname}`,
    },
    replyTo: replyTo ?? brand?.email,
    to,
    attachments,
    ...renderMail(content, await findWording(context.db, content)),
  };
}

/**
 * Sends what is queued until stopped. It polls by itself because pg-boss's own workers do not
 * await their bookkeeping, so a database restart would end the process.
 */
export function startMailDelivery(context: Context): { stop: () => Promise<void> } {
  const { mail, log, settings } = context;
  const stopping = new AbortController();
  const { signal } = stopping;
  const rest = (ms: number) => pause(ms, null, { signal }).catch(() => null);
  const transport = createTransport(relayOptions(settings.smtpUrl));

  /** False when the relay may be at fault. */
  async function deliver(queued: QueuedMail): Promise<boolean> {
    const about = { letter: queued.id, kind: queued.data.kind };
    let message: Message | null = null;
    try {
      message = await compose(context, queued);
      if (message) await transport.sendMail(message);
      else log.info(about, 'mail dropped; it is no longer owed');
    } catch (err) {
      log.warn({ err, ...about }, 'mail not sent; it stays queued');
      const refused = isRefusedAddress(err) && message?.to;
      if (refused) await noteRefusal(context, queued.data.bookingId ?? null, refused, causeOf(err));
      const retry = isRejection(err) ? mail.retryLater : mail.retrySoon;
      await retry(queued.id, causeOf(err));
      return Boolean(refused);
    }
    await mail.markSent(queued.id);
    if (message) await forgetRefusal(context.db, message.to);
    return true;
  }

  /** Mails are left alone during an outage, so that none has a long wait to sit out after it. */
  async function waitForRelay() {
    const { first, longest } = OUTAGE_POLL_MS;
    for (let wait = first; !signal.aborted; wait = Math.min(wait * 2, longest)) {
      try {
        await transport.verify();
        return;
      } catch (err) {
        if (isWrongSetting(err)) log.error({ err }, 'check SMTP_URL; mail is waiting');
        else log.warn({ err }, 'mail server unreachable; mail is waiting');
        await rest(wait);
      }
    }
  }

  async function sendBatch() {
    const mails = await mail.take(BATCH_SIZE);
    if (mails.length === 0) await rest(IDLE_POLL_MS);
    const deliveries = mails.map(deliver);
    // One failure must not leave the rest running behind a server that is stopping.
    await Promise.allSettled(deliveries);
    if ((await Promise.all(deliveries)).includes(false)) await waitForRelay();
  }

  async function run() {
    while (!signal.aborted) {
      await sendBatch().catch((err: unknown) => {
        log.error({ err }, 'mail queue unavailable');
        return rest(QUEUE_FAILURE_PAUSE_MS);
      });
    }
  }

  const running = run();
  return {
    stop: async () => {
      stopping.abort();
      await running;
      transport.close();
    },
  };
}
