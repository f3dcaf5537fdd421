import type { BrowserContext, Request, Route } from '@playwright/test';
import type { Mishap } from './plan';

const PATHS: Record<Mishap['request'], RegExp> = {
  start: /\/(payment-stripe|add-extra-service)$/,
  card: /\/payment-intent-save$/,
  save: /\/bookingpassengers\/\d+$/,
  reload: /\/gv\/summary\?/,
};

/** Sent from outside the page, because a request that is on its way outlives a reload. */
async function deliver(request: Request) {
  const { authorization, 'content-type': type } = request.headers();
  const response = await fetch(request.url(), {
    method: request.method(),
    headers: { authorization, ...(type && { 'content-type': type }) },
    body: request.postData(),
  });
  return { status: response.status, contentType: 'application/json', body: await response.text() };
}

/** The link between a guest's browser and the API. Once a fault has struck, it lasts until mended. */
export class Link {
  hasStruck = false;
  private mishap?: Mishap;
  private hasWritten = false;
  private outage?: (route: Route) => Promise<void>;
  private slowRequest?: () => Promise<void>;

  static async of(context: BrowserContext, origin: string) {
    const link = new Link();
    await context.route(new RegExp(`^${origin}/v[12]/`), (route) => link.carry(route));
    return link;
  }

  prepare(mishap: Mishap) {
    Object.assign(this, { mishap, hasStruck: false, hasWritten: false });
  }

  mend() {
    this.outage = undefined;
  }

  async finishSlowRequest() {
    await this.slowRequest?.();
    this.slowRequest = undefined;
  }

  private async carry(route: Route) {
    if (this.outage) return this.outage(route);
    const { mishap } = this;
    const url = route.request().url();
    const isDue = mishap?.request !== 'reload' || this.hasWritten;
    this.hasWritten ||= PATHS.card.test(url) || PATHS.save.test(url);
    if (!mishap || !isDue || !PATHS[mishap.request].test(url)) return route.continue();

    this.mishap = undefined;
    await this.strike(route, mishap);
    this.hasStruck = true;
  }

  private async strike(route: Route, { fault, request }: Mishap) {
    if (fault === 'slow') {
      // A read is slow on its way back, and so out of date. A write is slow on its way there.
      const early = request === 'reload' && (await deliver(route.request()));
      this.slowRequest = async () => {
        const answer = early || (await deliver(route.request()));
        // Its page may have gone.
        await route.fulfill(answer).catch(() => undefined);
      };
      return;
    }
    const outage = (each: Route) =>
      fault === 'answer lost' ? each.abort() : each.fulfill({ status: 502, body: 'Bad Gateway' });
    this.outage = outage;
    if (fault !== '502 before the server') await deliver(route.request());
    await outage(route);
  }
}
