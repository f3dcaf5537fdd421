import swagger from '@fastify/swagger';
import { failureSchema } from '@gangway/shared/contract';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { Api } from '../../foundation/http/api';

/** Describes the routes that are added after it, from their schemas. */
export async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Gangway', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) => {
      const response = { default: failureSchema, ...(route.schema?.response as object) };
      return jsonSchemaTransform({ ...route, schema: { ...route.schema, response } });
    },
  });

  api.get(
    '/openapi.json',
    { config: { allow: 'anyone' }, schema: { summary: 'This description of the API' } },
    () => api.swagger(),
  );
}
