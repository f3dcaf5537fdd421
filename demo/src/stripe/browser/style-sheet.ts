/** Built in script, because a strict CSP allows neither a style tag nor another origin's file. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
