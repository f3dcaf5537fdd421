/** Where `now` no longer says what `was` did. An object may gain fields, and a null a value. */
export function differences(was: unknown, now: unknown, at = ''): string[] {
  if (was === null || was === now) return [];
  const changed = [`${at} was ${JSON.stringify(was)}, and is ${JSON.stringify(now)}`];
  if (typeof was !== 'object' || typeof now !== 'object' || now === null) return changed;
  if (Array.isArray(was) && was.length !== (now as unknown[]).length) return changed;
  return Object.entries(was).flatMap(([key, value]) =>
    differences(value, (now as Record<string, unknown>)[key], at ? `${at}.${key}` : key),
  );
}
