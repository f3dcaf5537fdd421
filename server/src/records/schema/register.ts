import * as schema from './schema';

declare module '../../foundation/register' {
  interface Register {
    schema: typeof schema;
  }
}

export { schema };
