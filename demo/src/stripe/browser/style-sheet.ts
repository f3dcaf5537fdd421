/** Styles from script, because a strict CSP allows neither a style tag nor another origin's file. */
export function addStyles(root: Document | ShadowRoot, css: string): void {
  /* eslint-disable browsers/script -- Safari before 16.4 takes the other branch. */
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    return;
  }
  /* eslint-enable browsers/script */
  for (const [, selector = '', declarations] of css.matchAll(/(.+?) \{(.+?)\}/g)) {
    for (const node of root.querySelectorAll<HTMLElement>(selector))
      node.style.cssText += declarations;
  }
}
