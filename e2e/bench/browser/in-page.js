/* global window, document, MutationObserver, addEventListener, requestAnimationFrame */
// Runs in the page before its own scripts, so that no figure includes a trip to the benchmark.
window.measured = { headings: {}, layoutShift: 0, pressedAt: 0 };

let shown;
new MutationObserver(() => {
  const text = document.querySelector('h1')?.textContent;
  if (text === shown) return;
  delete window.measured.headings[shown];
  shown = text;
  // A task queued from a frame's callback runs once that frame has been painted.
  requestAnimationFrame(() =>
    setTimeout(() => (window.measured.headings[text] = performance.now())),
  );
}).observe(document, { childList: true, subtree: true });

new PerformanceObserver((shifts) => {
  for (const { value } of shifts.getEntries()) window.measured.layoutShift += value;
}).observe({ type: 'layout-shift', buffered: true });

addEventListener('pointerdown', ({ timeStamp }) => (window.measured.pressedAt = timeStamp), true);
