import { checkPayload } from './event-shapes';
import type { Events } from './events';

// An EventTarget reports a listener that throws, and goes on to the next.
const target = new EventTarget();

export const bus = {
  /** Throws if the payload is not of the event's shape. */
  emit<Name extends keyof Events>(
    name: Name,
    ...[detail]: Events[Name] extends void ? [] : [Events[Name]]
  ): void {
    checkPayload(name, detail);
    target.dispatchEvent(new CustomEvent(name, { detail }));
  },

  /** Gives back the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void {
    // The watcher reads a stack only as far as this method, so a sender is not blamed for a listener.
    const relay = {
      handleEvent(event: Event) {
        listener((event as CustomEvent<Events[Name]>).detail);
      },
    };
    target.addEventListener(name, relay);
    return () => target.removeEventListener(name, relay);
  },
};

export const toast = {
  success: (text: string): void => bus.emit('toast:requested', { tone: 'success', text }),
  error: (text: string): void => bus.emit('toast:requested', { tone: 'error', text }),
};
