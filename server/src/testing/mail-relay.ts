import { simpleParser, type ParsedMail } from 'mailparser';
import { EventEmitter, once } from 'node:events';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { freePort } from '../../../scripts/free-port.js';

export interface MailRelay {
  url: string;
  /** While true, every mail is turned away with a temporary error. */
  isRefusing: boolean;
  /** While true, every connection is turned away. */
  isDown: boolean;
  /** Addresses that are rejected for good. */
  unknown: Set<string>;
  refused: ParsedMail[];
  /** Leaves senders waiting until `resume`. Resolves once the one that greeted by this name is. */
  stall: (sender: string) => Promise<unknown>;
  resume: () => void;
  /** Runs `work` with the port closed and every connection cut. */
  whileStopped: (work: () => Promise<void>) => Promise<void>;
  /** Hands out every mail to this address that has arrived so far. */
  takeAll: (address: string) => ParsedMail[];
  /** Waits for a mail to this address that has not been handed out before. */
  nextTo: (address: string) => Promise<ParsedMail>;
  nextRefusal: () => Promise<unknown>;
  close: () => Promise<void>;
}

export async function startMailRelay(): Promise<MailRelay> {
  const events = new EventEmitter().setMaxListeners(0);
  const unread: { to: string[]; mail: ParsedMail }[] = [];
  let stalled: (() => void)[] | undefined;
  const options: SMTPServerOptions = {
    closeTimeout: 1,
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onConnect(_session, done) {
      done(relay.isDown ? Object.assign(new Error('Closed'), { responseCode: 421 }) : null);
    },
    onMailFrom(_from, { hostNameAppearsAs }, done) {
      if (!stalled) return done();
      stalled.push(done);
      events.emit(`stalled ${hostNameAppearsAs}`);
    },
    onRcptTo({ address }, _session, done) {
      done(relay.unknown.has(address) ? new Error('No such mailbox') : null);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        if (relay.isRefusing) relay.refused.push(mail);
        else unread.push({ to: envelope.rcptTo.map(({ address }) => address), mail });
        done(relay.isRefusing ? new Error('Try again later') : null);
        events.emit(relay.isRefusing ? 'refusal' : 'mail');
      }, done);
    },
  };
  const port = await freePort();
  async function listen() {
    // A sender that is killed resets its connection, which is reported as an error.
    const server = new SMTPServer(options).on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server;
  }
  let smtp = await listen();

  const relay: MailRelay = {
    url: `smtp://127.0.0.1:${port}`,
    isRefusing: false,
    isDown: false,
    unknown: new Set(),
    refused: [],
    stall: (sender) => {
      stalled ??= [];
      return once(events, `stalled ${sender}`);
    },
    resume: () => {
      for (const goOn of stalled ?? []) goOn();
      stalled = undefined;
    },
    whileStopped: async (work) => {
      await relay.close();
      stalled = undefined;
      await work().finally(async () => (smtp = await listen()));
    },
    takeAll: (address) => {
      const found = unread.filter(({ to }) => to.includes(address));
      for (const entry of found) unread.splice(unread.indexOf(entry), 1);
      return found.map(({ mail }) => mail);
    },
    nextTo: async (address) => {
      for (;;) {
        const found = unread.find(({ to }) => to.includes(address));
        if (found) {
          unread.splice(unread.indexOf(found), 1);
          return found.mail;
        }
        await once(events, 'mail');
      }
    },
    nextRefusal: () => once(events, 'refusal'),
    close: () => new Promise((resolve) => smtp.close(resolve)),
  };
  return relay;
}
