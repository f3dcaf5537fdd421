import { simpleParser, type ParsedMail } from 'mailparser';
import { EventEmitter, once } from 'node:events';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { freePort } from '../../../scripts/free-port.js';

export interface MailRelay {
  url: string;
  /** While true, every mail is turned away with a temporary error. */
  isRefusing: boolean;
  /** While true, every connection is turned away, and one that is open is closed. */
  isDown: boolean;
  /** Addresses that are rejected for good. */
  unknown: Set<string>;
  /** Addresses that are turned away with this reply, which says nothing against them. */
  replies: Map<string, string>;
  refused: ParsedMail[];
  /** Every password that it was given. It offers no TLS, so each came in clear. */
  passwords: string[];
  /** The most connections that it has had open at once. */
  mostConnections: number;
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

export const WRONG_PASSWORD = 'wrong';

/** An error that the relay answers with, from a line such as `421 Closed`. */
function reply(line: string): Error {
  return Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });
}

export async function startMailRelay(): Promise<MailRelay> {
  const events = new EventEmitter().setMaxListeners(0);
  const unread: { to: string[]; mail: ParsedMail }[] = [];
  let stalled: (() => void)[] | undefined;
  const options: SMTPServerOptions = {
    closeTimeout: 1,
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onConnect(_session, done) {
      relay.mostConnections = Math.max(relay.mostConnections, smtp.connections.size);
      done(relay.isDown ? reply('421 Closed') : null);
    },
    onAuth({ username, password }, _session, done) {
      relay.passwords.push(password ?? '');
      if (password === WRONG_PASSWORD) done(reply('535 Authentication failed'));
      else done(null, { user: username });
    },
    onMailFrom(_from, { hostNameAppearsAs }, done) {
      if (relay.isDown) return done(reply('421 Closed'));
      if (!stalled) return done();
      stalled.push(done);
      events.emit(`stalled ${hostNameAppearsAs}`);
    },
    onRcptTo({ address }, _session, done) {
      const line = relay.unknown.has(address) ? '550 No such mailbox' : relay.replies.get(address);
      done(line ? reply(line) : null);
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
    replies: new Map(),
    refused: [],
    passwords: [],
    mostConnections: 0,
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
