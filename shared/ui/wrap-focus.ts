const TAB_STOPS = 'a[href], iframe, [tabindex="0"], :is(button, input, select, textarea):enabled';

/** A modal dialog makes the page inert, but still lets Tab out to the browser's own controls. */
export function wrapFocus(event: KeyboardEvent): void {
  if (event.key !== 'Tab' || !(event.currentTarget instanceof HTMLElement)) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) => stop.getClientRects().length > 0,
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}
