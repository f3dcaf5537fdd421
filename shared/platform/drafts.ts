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

/**
 * Unsent work, kept on this device for the signed-in user alone. The shell discards it when they
 * press Sign out, and keeps it when a session merely ends.
 */
export const drafts = {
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
      return place !== null;
    } catch {
      return false;
    }
  },

  discard(key: string): void {
    const place = shelf();
    place?.storage.removeItem(place.prefix + key);
  },
};
