import { EDIT_CONFLICT } from '../contract';
import { api } from './api';
import { ApiError, describeFailure } from './api-error';
import { bus, toast } from './bus';
import { drafts } from './drafts';
import { sessionStore } from './session';

const PREFIX = 'outbox:';

/** A POST that waits on this device until the server has it. Repeating it must do no harm. */
export interface KeptPost<Entry = unknown> {
  path: string;
  body: object;
  /** What the guest is told, before the server's reason, if it is refused. */
  refusal: string;
  /** What its form needs in order to show it again. */
  entry?: Entry;
  /** It waits for the guest: it is unfinished, or it clashes with what was saved elsewhere. */
  isHeld?: boolean;
  /** It has been sent, and so may have arrived. */
  wasTried?: boolean;
}

/** Without a code, an answer came from a proxy or a hotspot, which has no say over the post. */
function isRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError) || !error.code || error.isTemporary) return false;
  return ![401, 403, 500].includes(error.status);
}

/**
 * Drafts that the shell sends by itself, from any page of a booking, so that the remote that made
 * them need not be loaded. Name one as any draft: `<kind>:<booking id>`.
 */
export const outbox = {
  read: <Entry>(key: string): KeptPost<Entry> | null =>
    drafts.read(PREFIX + key) as KeptPost<Entry> | null,

  discard: (key: string): void => drafts.discard(PREFIX + key),

  /** False if the device would not keep it, for lack of space. */
  keep(key: string, post: KeptPost): boolean {
    const isKept = drafts.write(PREFIX + key, post);
    // An older post left in its place would be sent instead.
    if (!isKept) outbox.discard(key);
    return isKept;
  },

  /** Keeps a post and sends it now. If it is neither sent nor kept for later, the guest is told. */
  async send(key: string, post: KeptPost): Promise<'sent' | 'kept' | 'failed'> {
    const { viewer } = sessionStore.getState();
    const tried = { ...post, wasTried: true };
    const isKept = outbox.keep(key, tried);
    // An answer says nothing about a later edit, nor about the drafts of whoever signed in next.
    const isCurrent = () =>
      viewer === sessionStore.getState().viewer &&
      JSON.stringify(outbox.read(key)) === JSON.stringify(tried);

    try {
      await api.post(post.path, post.body);
    } catch (error) {
      if (isKept && (!isRefusal(error) || !isCurrent())) return 'kept';
      toast.error(`${post.refusal} ${describeFailure(error)}`);
      if (!isRefusal(error)) return 'failed';
      if (error.code === EDIT_CONFLICT) outbox.keep(key, { ...post, isHeld: true });
      else outbox.discard(key);
      bus.emit('booking:changed');
      return 'failed';
    }
    if (isCurrent()) outbox.discard(key);
    bus.emit('booking:changed');
    return 'sent';
  },

  /** For the shell. */
  async sendAll(): Promise<void> {
    const keys = drafts.keys().filter((key) => key.startsWith(PREFIX));
    await Promise.all(
      keys.map(async (draftKey) => {
        const key = draftKey.slice(PREFIX.length);
        const post = outbox.read(key);
        if (post && !post.isHeld) await outbox.send(key, post);
      }),
    );
  },
};
