import { addStyles } from './style-sheet';

const STYLE = `
section, dialog { padding: 0.75rem; border: 1px dashed #7d4a00; border-radius: 0.625rem; background: #fffaf0; color: #15242f; font-size: 0.875rem }
dialog { box-sizing: border-box; width: min(24rem, 100vw - 1.5rem); padding: 1.5rem; font-size: 1rem }
dialog::backdrop { background: rgb(12 28 40 / 55%) }
h2 { margin: 0; font-size: 1.125em }
p { margin: 0.25rem 0 0.75rem }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 21.5rem), 1fr)); gap: 0.5rem 0.75rem; margin: 0; padding: 0; list-style: none }
li { display: flex; align-items: center; gap: 0.5rem; line-height: 1.2 }
button { flex: none; min-height: 2.25rem; padding: 0.375rem 0.5rem; border: 1px solid #85939e; border-radius: 0.5rem; background: #fff; color: inherit; font: inherit; font-weight: 700; font-variant-numeric: tabular-nums; cursor: pointer }
button:hover { background: #fff2d9 }
dialog button { width: 100%; min-height: 2.875rem; margin-top: 0.5rem }`;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Wraps something that the simulator adds to the portal's page, so that no style leaks out. */
export function panel(content: HTMLElement): HTMLElement {
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  root.append(content);
  addStyles(root, STYLE);
  return host;
}
