/** Calls back once each time the guest returns from another tab, window or app. */
export function onReturn(callback: () => void, signal: AbortSignal): void {
  let isAway = document.hidden || !document.hasFocus();

  function leave() {
    // The card form's frames take the window's focus too.
    isAway = document.hidden || !(document.activeElement instanceof HTMLIFrameElement);
  }
  function arrive() {
    if (isAway) callback();
    isAway = false;
  }

  addEventListener('blur', leave, { signal });
  addEventListener('focus', arrive, { signal });
  // A phone that is unlocked shows the page again without a word about the focus.
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : arrive()), {
    signal,
  });
}
