import { sessionStore } from './session';

/** An admin's view leaves nothing behind on the admin's computer, and sees no guest's drafts. */
function shelf(): { storage: Storage; prefix: string } | null {
  const { viewer } = sessionStore.getState();
  if (!viewer) return null;
  return {
    storage: viewer.isAdminView ? sessionStorage : localStorage,
    prefix: `draft:${viewer.id}:`,
  };
}

const changes = new EventTarget();

function announce(): void {
  changes.dispatchEvent(new Event('change'));
}

/**
 * Unsent work, kept on this device for the signed-in user alone. Sign out waits for it to be sent,
 * or asks whether to discard it, and names it from a key that holds `<kind>:<booking id>`. It is
 * kept when a session merely ends.
 */
export const drafts = {
  /** Hears of changes in this tab and in the others. Gives back the function that stops it. */
  subscribe: (listener: () => void): (() => void) => {
    changes.addEventListener('change', listener);
    addEventListener('storage', listener);
    return () => {
      changes.removeEventListener('change', listener);
      removeEventListener('storage', listener);
    };
  },

  keys(): string[] {
    const place = shelf();
    if (!place) return [];
    return Object.keys(place.storage)
      .filter((key) => key.startsWith(place.prefix))
      .map((key) => key.slice(place.prefix.length));
  },

  read(key: string): unknown {
    const place = shelf();
    try {
      return JSON.parse(place?.storage.getItem(place.prefix + key) ?? 'null');
    } catch {
      return null;
    }
  },

  /** False if the device would not keep it, for lack of space. */
  write(key: string, value: unknown): boolean {
    const place = shelf();
    try {
      place?.storage.setItem(place.prefix + key, JSON.stringify(value));
      announce();
      return place !== null;
    } catch {
      return false;
    }
  },

  discard(key: string): void {
    const place = shelf();
    place?.storage.removeItem(place.prefix + key);
    announce();
  },
};
