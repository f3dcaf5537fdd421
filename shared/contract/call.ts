import type { z } from 'zod';
import type { NonJsonResponse } from './responses';
import type * as schemas from './schemas';

export type Schemas = typeof schemas;

/**
 * An `admin-view` is staff viewing as a guest, and a `deployer` is one remote's API token. Staff are
 * `enrolling` while they lack an authenticator app that is required of them.
 */
export type CallerKind =
  'guest' | 'admin-view' | 'admin' | 'clerk' | 'enrolling' | 'contractor' | 'deployer';

export interface CallSchemas {
  params?: z.ZodType;
  query?: z.ZodType;
  headers?: z.ZodType;
  body?: z.ZodType;
  /** With status 200. */
  response: z.ZodType | NonJsonResponse;
  /** By status, those that say more than the usual failure. */
  failures?: Record<number, z.ZodType>;
}

/** One call of the API. The server serves it from this, and every client makes it from this. */
export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Each `:name` in it is one of `params`. */
  path: string;
  allow: 'anyone' | readonly CallerKind[];
  /** For `/openapi.json`. */
  summary: string;
  /** The server hands in the schemas. Importing them would put zod in every page that calls. */
  schemas: (s: Schemas) => CallSchemas;
}

export type SchemasOf<C extends Call> = ReturnType<C['schemas']>;

type FieldOf<Output, Name> = Output extends object ? Output[Name & keyof Output] : never;

/** A field that is coerced takes anything as its input, so it gets the type of its output. */
type Sent<Input, Output> = {
  [Name in keyof Input]: unknown extends Input[Name] ? FieldOf<Output, Name> : Input[Name];
};

/** A number may be given as its digits, as it comes from an address or a page's `next`. */
type InUrl<Input, Output> = {
  [Name in keyof Input]: Name extends keyof Output
    ? Output[Name] | (number extends Output[Name] ? string : never)
    : never;
};

type RequestParts<S> = (S extends { params: infer Params }
  ? { params: InUrl<z.input<Params>, z.output<Params>> }
  : { params?: never }) &
  (S extends { query: infer Query }
    ? { query?: InUrl<z.input<Query>, z.output<Query>> }
    : { query?: never }) &
  (S extends { headers: { shape: infer Headers } }
    ? { headers?: Record<keyof Headers, string> }
    : { headers?: never }) &
  (S extends { body: infer Schema }
    ? { body: Sent<z.input<Schema>, z.output<Schema>> }
    : { body?: never });

/** What a client sends: `params`, `query`, `headers` and `body`, as far as the call has them. */
export type RequestOf<C extends Call> = RequestParts<SchemasOf<C>>;

export type BodyOf<C extends Call> =
  SchemasOf<C> extends { body: infer Schema } ? Sent<z.input<Schema>, z.output<Schema>> : never;

export type ResponseOf<C extends Call> = z.output<SchemasOf<C>['response']>;

/** For a call whose response is `{ data }`. */
export type DataOf<C extends Call> = ResponseOf<C> extends { data: infer Data } ? Data : never;

/** A function's last argument, which may be left out for a call that needs nothing. */
export type RequestArgument<C extends Call> =
  object extends RequestOf<C> ? [request?: RequestOf<C>] : [request: RequestOf<C>];

export type UrlPartsOf<C extends Call> = Pick<RequestOf<C>, 'params' | 'query'>;

/** The call's path with its parameters filled in, and its query. What is undefined is left out. */
export function urlOf<C extends Call>(call: C, parts?: UrlPartsOf<C>): string {
  const { params = {}, query = {} } = (parts ?? {}) as Record<
    string,
    Record<string, string | undefined>
  >;
  const path = call.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given as string[][])}` : path;
}
