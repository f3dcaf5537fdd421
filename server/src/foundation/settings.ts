import { DEFAULT_MIN_PASSWORD_LENGTH } from '@gangway/shared/domain';
import { resolve } from 'node:path';
import { z } from 'zod';
import { stripeProblems, stripeSettings, type StripeSettings } from './stripe-settings';

export type Environment = Record<string, string | undefined>;

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  publicUrl: string;
  apiUrl: string | undefined;
  secret: string;
  /** The first encrypts. With none, nothing is encrypted. */
  dataKeys: string[];
  smtpUrl: string;
  mailFrom: string | undefined;
  /** Without it the portal takes no cards. */
  stripe: StripeSettings | undefined;
  trustProxy: boolean | string;
  minPasswordLength: number;
  pdfFontDir: string | undefined;
  logLevel: string;
}

function url(protocol: RegExp, example: string) {
  return z.url({
    protocol,
    error: ({ input }) => (input === undefined ? 'is missing' : `must be a URL like ${example}`),
  });
}

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
}

const origin = url(/^https?$/, 'https://guests.example.com')
  .refine((text) => !URL.canParse(text) || new URL(text).pathname === '/', 'must have no path')
  .transform((text) => new URL(text).origin);

const proxy = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

function namesProxies(text: string): boolean {
  if (text === 'true' || text === 'false') return true;
  return text.split(',').every((part) => proxy.safeParse(part.trim()).success);
}

const localSchema = z.object({
  PORT: wholeNumber(1, 65_535).default(3000),
  GANGWAY_DATA_DIR: z.string().default('.gangway'),
});

const serverSchema = localSchema.extend({
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL like postgres://user:password@host/gangway')
    .optional(),
  PUBLIC_URL: origin,
  API_URL: origin.optional(),
  GANGWAY_SECRET: z.string('is missing').min(32, 'must have at least 32 characters'),
  GANGWAY_DATA_KEY: z
    .string()
    .transform((text) => text.split(',').map((key) => key.trim()))
    .refine(
      (keys) => keys.every((key) => key.length >= 32),
      'must list keys of at least 32 characters, with commas between',
    )
    .default([]),
  SMTP_URL: url(/^smtps?$/, 'smtp://user:password@host:587'),
  MAIL_FROM: z.email('must be an email address').optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_/, 'must start with sk_ or rk_')
    .optional(),
  // It is sent to browsers, so a secret key pasted here must never pass.
  STRIPE_PUBLISHABLE_KEY: z.string().startsWith('pk_', 'must start with pk_').optional(),
  STRIPE_WEBHOOK_SECRET: z.string().startsWith('whsec_', 'must start with whsec_').optional(),
  STRIPE_API_URL: origin.optional(),
  STRIPE_JS_URL: url(/^https?$/, 'http://127.0.0.1:12111/stripe.js').optional(),
  TRUST_PROXY: z
    .string()
    .refine(namesProxies, "must be true, or the proxies' addresses with commas between")
    .transform((text) => (text === 'true' || text === 'false' ? text === 'true' : text))
    .default(false),
  MIN_PASSWORD_LENGTH: wholeNumber(1, 100).default(DEFAULT_MIN_PASSWORD_LENGTH),
  PDF_FONT_DIR: z.string().optional(),
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info'], 'must be silent, error, warn or info')
    .default('info'),
});

const consistentSchema = serverSchema.superRefine((values, context) => {
  for (const [setting, message] of stripeProblems(values)) {
    context.addIssue({ code: 'custom', path: [setting], message });
  }
});

function parse<Schema extends z.ZodType>(schema: Schema, env: Environment): z.output<Schema> {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
  throw new Error(`Check the settings: ${problems.join('; ')}.`);
}

/** Where the server on this machine is: all that a client command or the demo needs to know. */
export function readLocalSettings(env: Environment): Pick<Settings, 'port' | 'dataDir'> {
  const values = parse(localSchema, env);
  return { port: values.PORT, dataDir: resolve(values.GANGWAY_DATA_DIR) };
}

export function readSettings(env: Environment): Settings {
  const values = parse(consistentSchema, env);
  return {
    ...readLocalSettings(env),
    host: values.HOST,
    databaseUrl: values.DATABASE_URL,
    publicUrl: values.PUBLIC_URL,
    apiUrl: values.API_URL,
    secret: values.GANGWAY_SECRET,
    dataKeys: values.GANGWAY_DATA_KEY,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    stripe: stripeSettings(values),
    trustProxy: values.TRUST_PROXY,
    minPasswordLength: values.MIN_PASSWORD_LENGTH,
    pdfFontDir: values.PDF_FONT_DIR,
    logLevel: values.LOG_LEVEL,
  };
}
