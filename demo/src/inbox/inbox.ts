import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { SMTPServer } from 'smtp-server';

export interface ReceivedMail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** `content` is in base64. */
  attachments: { filename: string; contentType: string; content: string }[];
}

export interface Inbox {
  smtpUrl: string;
  /** Oldest first. */
  read: () => Promise<ReceivedMail[]>;
  close: () => Promise<void>;
}

/** A real SMTP server on loopback that keeps mail in a file instead of passing it on. */
export async function openInbox(dataDir: string): Promise<Inbox> {
  const file = join(dataDir, 'inbox.jsonl');

  async function keep(message: Readable, to: string) {
    const { subject = '', text = '', html, attachments: files } = await simpleParser(message);
    const attachments = files.map(({ filename = 'attachment', contentType, content }) => ({
      filename,
      contentType,
      content: content.toString('base64'),
    }));
    const mail: ReceivedMail = { to, subject, text, html: html || '', attachments };
    await appendFile(file, `${JSON.stringify(mail)}\n`);
  }

  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1000,
    onRcptTo({ address }, _session, done) {
      done(address.endsWith('.invalid') ? new Error('5.1.2 There is no such domain') : null);
    },
    onData(message, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join(', ');
      keep(message, to).then(() => done(), done);
    },
  });
  // A sender that hangs up is no reason to stop.
  smtp.on('error', () => undefined);
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  return {
    smtpUrl: `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    read: async () => {
      const lines = existsSync(file) ? (await readFile(file, 'utf8')).split('\n') : [];
      // What follows the last line break is empty, or is still being written.
      return lines.slice(0, -1).map((line) => JSON.parse(line) as ReceivedMail);
    },
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
