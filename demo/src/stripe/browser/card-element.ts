import { FIELD_NAMES } from './messages';
import type { Command, FieldOptions, FieldType, Report } from './messages';

type Listener = (event: object) => void;

/** The portal's handle on one field, with the methods of a Stripe Element. */
export class CardElement {
  private readonly frame = document.createElement('iframe');
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly destroyed = new AbortController();
  private footer?: HTMLElement;

  constructor(
    private readonly origin: string,
    private readonly type: FieldType,
    private options: FieldOptions,
  ) {}

  mount(container: HTMLElement): void {
    const { frame, destroyed } = this;
    const query = new URLSearchParams({ type: this.type, origin: location.origin });
    frame.src = `${this.origin}/js/field.html?${query}`;
    frame.title = FIELD_NAMES[this.type];
    Object.assign(frame.style, { display: 'block', width: '100%', height: '1.75em', border: '0' });
    container.append(frame);
    if (this.footer) container.closest('form')?.after(this.footer);

    addEventListener(
      'message',
      ({ source, data }: MessageEvent<Report>) => source === frame.contentWindow && this.hear(data),
      destroyed,
    );
    document
      .querySelector(`label[for="${CSS.escape(container.id)}"]`)
      ?.addEventListener('click', () => this.focus(), destroyed);
  }

  /** Something to show below the form for as long as this field is in it. */
  setFooter(footer: HTMLElement): void {
    this.footer = footer;
  }

  on(event: string, listener: Listener): this {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(listener));
    return this;
  }

  off(event: string, listener: Listener): this {
    this.listeners.get(event)?.delete(listener);
    return this;
  }

  update(options: FieldOptions): void {
    this.options = { ...this.options, ...options };
    this.send({ name: 'update', options });
  }

  focus(): void {
    this.frame.focus();
    this.send({ name: 'focus' });
  }

  destroy(): void {
    this.destroyed.abort();
    this.frame.remove();
    this.footer?.remove();
  }

  send(command: Command, ...ports: MessagePort[]): void {
    this.frame.contentWindow?.postMessage(command, this.origin, ports);
  }

  private hear(report: Report) {
    if (report.name === 'ready') this.update(this.options);
    if (report.name === 'submit') {
      // requestSubmit came only with Safari 16.
      this.frame.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.click();
    }
    const event = { elementType: this.type, ...(report.name === 'change' && report.state) };
    this.listeners.get(report.name)?.forEach((listener) => listener(event));
  }
}
