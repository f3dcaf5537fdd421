import { setTimeout as pause } from 'node:timers/promises';
import { createTransport } from 'nodemailer';
import type { Portal } from '../portal';
import { renderMail } from './layout';
import type { QueuedLetter } from './queue';
import { writeLetter } from './write-letter';

const BATCH_SIZE = 10;
const IDLE_POLL_MS = 400;

/**
 * Sends what is queued until stopped. It polls by itself because pg-boss's own workers do not
 * await their bookkeeping, so a database restart would end the process.
 */
export function startMailDelivery(portal: Portal): { stop: () => Promise<void> } {
  const { mail, log, settings } = portal;
  const { hostname } = new URL(settings.publicUrl);
  const stopping = new AbortController();
  const transport = createTransport({
    url: settings.smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });

  async function deliver({ id, data: letter }: QueuedLetter) {
    try {
      const content = await writeLetter(portal, letter);
      if (!content) return await mail.markSent(id);
      const { brand } = content;
      await transport.sendMail({
        // The same on every try, so that a mailbox can drop a repeat.
        messageId: `<${id}@${hostname}>`,
        from: {
          name: brand?.name ?? 'Gangway',
          address: settings.mailFrom ?? brand?.email ?? `no-reply@${hostname}`,
        },
        replyTo: content.replyTo ?? brand?.email,
        to: content.to,
        attachments: content.attachments,
        ...renderMail(content, content.template),
      });
    } catch (err) {
      log.warn({ err, letter: id, kind: letter.kind }, 'mail not sent; it stays queued');
      return mail.retryLater(id);
    }
    return mail.markSent(id);
  }

  async function run() {
    const { signal } = stopping;
    while (!signal.aborted) {
      const letters = await mail.take(BATCH_SIZE).catch(() => []);
      await Promise.allSettled(letters.map(deliver));
      if (letters.length === 0) await pause(IDLE_POLL_MS, null, { signal }).catch(() => null);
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
