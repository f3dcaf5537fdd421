import { limits } from '@gangway/shared/contract';
import Fastify, { LogController, type FastifyBaseLogger } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { answerRoutes } from './answers/routes';
import { profileRoutes } from './auth/profile-routes';
import { authRoutes } from './auth/routes';
import { userRoutes } from './auth/user-routes';
import { bankRoutes } from './bank/routes';
import { bookingRoutes } from './bookings/routes';
import { brandSettingRoutes } from './catalogue/setting-routes';
import { catalogueRoutes } from './catalogue/routes';
import { contactRoutes } from './contact/routes';
import { departureRoutes } from './departures/routes';
import { deskRoutes } from './desk/routes';
import { documentRoutes } from './documents/routes';
import { extraRoutes } from './extras/routes';
import { guardRoutes } from './http/access';
import type { Api } from './http/api';
import { handleError } from './http/handle-error';
import { healthRoutes } from './http/health';
import { describeRoutes } from './http/openapi';
import { notFound } from './http/refusal';
import { secure } from './http/security';
import { importRoutes } from './imports/routes';
import { invitationRoutes } from './invitations/routes';
import { mailRoutes } from './mail/routes';
import { ledgerRoutes } from './ledger/routes';
import { notificationRoutes } from './notifications/routes';
import { templateRoutes } from './notifications/template-routes';
import { officeRoutes } from './office/routes';
import { passengerRoutes } from './passengers/routes';
import { officePaymentRoutes } from './payments/office-routes';
import { paymentRoutes } from './payments/routes';
import { webhookRoutes } from './payments/webhook-routes';
import type { Portal } from './portal';
import { releaseRoutes } from './releases/routes';
import { teamReleaseRoutes } from './releases/team-routes';
import { searchRoutes } from './search/routes';
import { siteRoutes } from './site/routes';

const FEATURES = [
  healthRoutes,
  authRoutes,
  userRoutes,
  profileRoutes,
  bookingRoutes,
  passengerRoutes,
  invitationRoutes,
  answerRoutes,
  contactRoutes,
  bankRoutes,
  notificationRoutes,
  templateRoutes,
  mailRoutes,
  paymentRoutes,
  officePaymentRoutes,
  ledgerRoutes,
  webhookRoutes,
  extraRoutes,
  documentRoutes,
  departureRoutes,
  catalogueRoutes,
  brandSettingRoutes,
  importRoutes,
  officeRoutes,
  deskRoutes,
  searchRoutes,
  releaseRoutes,
  teamReleaseRoutes,
  siteRoutes,
];

export async function createApp(portal: Portal): Promise<Api> {
  const loggerInstance: FastifyBaseLogger = portal.log;
  const api: Api = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: portal.settings.trustProxy,
    bodyLimit: limits.jsonBodyBytes,
    // Long enough for any email address.
    routerOptions: { maxParamLength: 800, ignoreTrailingSlash: true },
    frameworkErrors: handleError,
    // While the server drains, a request that has arrived is better answered than refused.
    return503OnClosing: false,
  });
  api.setValidatorCompiler(validatorCompiler);
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler(handleError);
  api.setNotFoundHandler(() => {
    throw notFound();
  });
  api.addHook('onResponse', (req, reply, done) => {
    req.log.info({ req, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });

  await secure(api, portal.settings);
  guardRoutes(api, portal);
  await describeRoutes(api);
  for (const addRoutes of FEATURES) addRoutes(api, portal);
  return api;
}
