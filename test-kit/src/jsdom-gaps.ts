// The least that makes jsdom act as a browser where the portal relies on one. It lays nothing out.

/** The files that the page has saved, oldest first. */
export const downloads: File[] = [];

const blobs = new Map<string, Blob>();
const openers = new WeakMap<HTMLDialogElement, Element | null>();
const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')];

/** user-event refuses to press what a modal dialog covers. */
function coverPage() {
  const root = document.getElementById('root');
  if (root) root.style.pointerEvents = openDialogs().length > 0 ? 'none' : '';
}

HTMLDialogElement.prototype.showModal = function () {
  openers.set(this, document.activeElement);
  this.open = true;
  this.style.pointerEvents = 'auto';
  coverPage();
  this.querySelector<HTMLElement>(':is(a, button, input, select, textarea):enabled')?.focus();
};

HTMLDialogElement.prototype.close = function () {
  if (!this.open) return;
  this.open = false;
  coverPage();
  (openers.get(this) as HTMLElement | null)?.focus();
  queueMicrotask(() => this.dispatchEvent(new Event('close')));
};

addEventListener('keydown', ({ key, defaultPrevented }) => {
  const dialog = key === 'Escape' && !defaultPrevented ? openDialogs().at(-1) : undefined;
  if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
});

URL.createObjectURL = (blob) => {
  const url = `blob:${blobs.size}`;
  blobs.set(url, blob as Blob);
  return url;
};
URL.revokeObjectURL = () => undefined;

HTMLAnchorElement.prototype.click = function () {
  const blob = blobs.get(this.href);
  if (blob) downloads.push(new File([blob], this.download, { type: blob.type }));
  else HTMLElement.prototype.click.call(this);
};

Element.prototype.scrollIntoView = () => undefined;
Object.assign(window, {
  scrollTo: () => undefined,
  CSS: { supports: () => true },
  // Never, so that a remote's code runs only once a test goes there.
  requestIdleCallback: () => 0,
});
Object.defineProperties(navigator, {
  language: { value: 'en-GB' },
  languages: { value: ['en-GB'] },
});

// Files are Node's, so that `fetch` can send them, and jsdom's reader takes only its own.
FileReader.prototype.readAsDataURL = function (file) {
  void file.arrayBuffer().then((bytes) => {
    const value = `data:${file.type};base64,${Buffer.from(bytes).toString('base64')}`;
    Object.defineProperty(this, 'result', { value });
    this.dispatchEvent(new Event('load'));
  });
};
