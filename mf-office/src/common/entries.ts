export function textIn(entries: FormData, name: string): string {
  const value = entries.get(name);
  return typeof value === 'string' ? value.trim() : '';
}

/** Only what was edited, so that a form does not undo what someone else has changed meanwhile. */
export function editedOnly<Values extends object>(entered: Values, shown: Values): Partial<Values> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(shown[name as keyof Values]);
  return Object.fromEntries(Object.entries(entered).filter(differs)) as Partial<Values>;
}
