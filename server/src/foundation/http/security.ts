import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import { messages } from '@gangway/shared/contract';
import helmet from 'helmet';
import type { Settings } from '../settings';
import type { Api } from './api';
import { Refusal } from './refusal';

/** For calls that need no sign-in. Generous, because a whole marina shares one address. */
export const PER_ADDRESS_LIMIT = { max: 600, timeWindow: '1 minute' };

/** Tighter than for signing in, because a response tells which references exist. */
export const LOOKUP_LIMIT = { ...PER_ADDRESS_LIMIT, max: 120 };

/** The origins that the card form needs: Stripe's, a stand-in's, or none. */
function cardSources({ stripe }: Settings): Record<'script' | 'frame' | 'connect', string[]> {
  if (!stripe) return { script: [], frame: [], connect: [] };
  if (stripe.jsUrl) {
    const standIn = [new URL(stripe.jsUrl).origin];
    return { script: standIn, frame: standIn, connect: standIn };
  }
  const script = ['https://js.stripe.com', 'https://*.js.stripe.com'];
  const frame = [...script, 'https://hooks.stripe.com'];
  return { script, frame, connect: ['https://api.stripe.com'] };
}

export async function secure(api: Api, settings: Settings): Promise<void> {
  const { publicUrl, apiUrl } = settings;
  const card = cardSources(settings);
  const self = "'self'";
  // Fastify's plugin for helmet would work the policy out again for every request.
  const setSecurityHeaders = helmet({
    strictTransportSecurity: publicUrl.startsWith('https:'),
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [self],
        scriptSrc: [self, ...card.script],
        frameSrc: [self, ...card.frame],
        styleSrc: [self],
        imgSrc: [self, 'data:'],
        connectSrc: [self, ...(apiUrl ? [apiUrl] : []), ...card.connect],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [self],
        frameAncestors: ["'none'"],
      },
    },
  });
  api.addHook('onRequest', (request, reply, done) => {
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });
  await api.register(rateLimit, {
    global: false,
    errorResponseBuilder: (_request, { max }) =>
      new Refusal(429, 'TOO_MANY_REQUESTS', messages.tooManyRequests(max)),
  });
  if (apiUrl) {
    const methods = ['GET', 'POST', 'PUT', 'DELETE'];
    // A page cannot otherwise read the name of a download.
    const exposedHeaders = ['content-disposition'];
    await api.register(cors, { origin: publicUrl, methods, exposedHeaders, maxAge: 7200 });
  }
  api.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
}
