export interface StripeSettings {
  secretKey: string;
  publishableKey: string;
  webhookSecret: string;
  /** These two are set only when a stand-in takes Stripe's place. */
  apiUrl: string | undefined;
  jsUrl: string | undefined;
}

const KEYS = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'] as const;

type Given = Partial<
  Record<(typeof KEYS)[number] | 'STRIPE_API_URL' | 'STRIPE_JS_URL' | 'DATABASE_URL', string>
>;

export function isLiveKey(key: string): boolean {
  return key.includes('_live_');
}

/** What is wrong with the Stripe settings taken together, by the setting to change. */
export function stripeProblems(given: Given): [setting: string, problem: string][] {
  const missing = KEYS.filter((key) => !given[key]);
  if (missing.length === KEYS.length) return [];
  if (missing.length > 0) {
    return missing.map((key) => [key, 'is missing (set all three Stripe keys, or none)']);
  }
  const live = isLiveKey(given.STRIPE_SECRET_KEY ?? '');
  if (live !== isLiveKey(given.STRIPE_PUBLISHABLE_KEY ?? '')) {
    return [
      ['STRIPE_PUBLISHABLE_KEY', `must be a ${live ? 'live' : 'test'} key, as the secret is`],
    ];
  }
  if (live && !given.DATABASE_URL) {
    const risk = 'the embedded database can lose a payment in a power cut';
    return [['DATABASE_URL', `is needed with a live Stripe key, since ${risk}`]];
  }
  return (['STRIPE_API_URL', 'STRIPE_JS_URL'] as const)
    .filter((name) => live && given[name])
    .map((name) => [name, 'must not be set with a live Stripe key']);
}

export function stripeSettings(given: Given): StripeSettings | undefined {
  const [secretKey, publishableKey, webhookSecret] = KEYS.map((key) => given[key]);
  if (!secretKey || !publishableKey || !webhookSecret) return undefined;
  const { STRIPE_API_URL: apiUrl, STRIPE_JS_URL: jsUrl } = given;
  return { secretKey, publishableKey, webhookSecret, apiUrl, jsUrl };
}
