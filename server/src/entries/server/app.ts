import { limits } from '@gangway/shared/contract';
import Fastify, { LogController, type FastifyBaseLogger } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Api } from '../../foundation/http/api';
import { handleError } from '../../foundation/http/handle-error';
import { unknownRoute } from '../../foundation/http/refusal';
import { secure } from '../../foundation/http/security';
import type { Context } from '../../workflows/context';
import { guardRoutes } from '../access/access';
import { bankRoutes } from '../guest/bank-routes';
import { bookingRoutes } from '../guest/booking-routes';
import { contactRoutes } from '../guest/contact-routes';
import { documentRoutes } from '../guest/document-routes';
import { extraRoutes } from '../guest/extra-routes';
import { invitationRoutes } from '../guest/invitation-routes';
import { passengerRoutes } from '../guest/passenger-routes';
import { paymentRoutes } from '../guest/payment-routes';
import { profileRoutes } from '../guest/profile-routes';
import { questionRoutes } from '../guest/question-routes';
import { shareRoutes } from '../guest/share-routes';
import { termsRoutes } from '../guest/terms-routes';
import { userRoutes } from '../guest/user-routes';
import { acceptanceRoutes } from '../office/acceptance-routes';
import { officeBookingRoutes } from '../office/booking-routes';
import { brandRoutes } from '../office/brand-routes';
import { catalogueRoutes } from '../office/catalogue-routes';
import { dailyRoutes } from '../office/daily-routes';
import { departureRoutes } from '../office/departure-routes';
import { figureRoutes } from '../office/figure-routes';
import { importRoutes } from '../office/import-routes';
import { ledgerRoutes } from '../office/ledger-routes';
import { mailRoutes } from '../office/mail-routes';
import { officePaymentRoutes } from '../office/payment-routes';
import { personRoutes } from '../office/person-routes';
import { priceRoutes } from '../office/price-routes';
import { sailingRoutes } from '../office/sailing-routes';
import { searchRoutes } from '../office/search-routes';
import { staffRoutes } from '../office/staff-routes';
import { statementRoutes } from '../office/statement-routes';
import { templateRoutes } from '../office/template-routes';
import { authRoutes } from '../public/auth-routes';
import { brandImageRoutes } from '../public/brand-image-routes';
import { brandLookRoutes } from '../public/brand-look-routes';
import { healthRoutes } from '../public/health-routes';
import { offlineRoutes } from '../public/offline-routes';
import { describeRoutes } from '../public/openapi-routes';
import { opsRoutes } from '../public/ops-routes';
import { payLinkRoutes } from '../public/pay-link-routes';
import { releaseRoutes } from '../public/release-routes';
import { siteRoutes } from '../public/site-routes';
import { sendMailRoutes } from '../send-mail/routes';
import { webhookRoutes } from '../stripe/webhook-routes';
import { metricsRoutes } from '../team/metrics-routes';
import { teamReleaseRoutes } from '../team/release-routes';

const ROUTES = [
  metricsRoutes,
  healthRoutes,
  authRoutes,
  userRoutes,
  profileRoutes,
  bookingRoutes,
  passengerRoutes,
  invitationRoutes,
  questionRoutes,
  contactRoutes,
  bankRoutes,
  sendMailRoutes,
  templateRoutes,
  mailRoutes,
  paymentRoutes,
  officePaymentRoutes,
  ledgerRoutes,
  priceRoutes,
  shareRoutes,
  payLinkRoutes,
  statementRoutes,
  figureRoutes,
  sailingRoutes,
  dailyRoutes,
  catalogueRoutes,
  personRoutes,
  webhookRoutes,
  extraRoutes,
  documentRoutes,
  termsRoutes,
  acceptanceRoutes,
  departureRoutes,
  brandImageRoutes,
  brandRoutes,
  importRoutes,
  staffRoutes,
  officeBookingRoutes,
  searchRoutes,
  releaseRoutes,
  teamReleaseRoutes,
  opsRoutes,
  offlineRoutes,
  brandLookRoutes,
  siteRoutes,
];

export async function createApp(context: Context): Promise<Api> {
  const loggerInstance: FastifyBaseLogger = context.log;
  const api: Api = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: context.settings.trustProxy,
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
    throw unknownRoute();
  });
  api.addHook('onResponse', (req, reply, done) => {
    req.log.info({ req, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'request');
    done();
  });

  await secure(api, context.settings);
  guardRoutes(api, context);
  await describeRoutes(api);
  for (const addRoutes of ROUTES) addRoutes(api, context);
  return api;
}
