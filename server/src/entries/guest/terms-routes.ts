import {
  acceptByLinkCall,
  acceptTermsCall,
  createTermsLinkCall,
  downloadAcceptanceCall,
  getTermsCall,
  openTermsLinkCall,
  type TermsView,
} from '@gangway/shared/contract';
import { phrase, retell } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../foundation/http/api';
import { languageOf, inLanguageOf } from '../../foundation/http/language';
import { notFound } from '../../foundation/http/refusal';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { sendFile } from '../../foundation/http/send-file';
import { serve } from '../../foundation/http/serve';
import { hasId, hasReference } from '../../records/bookings/filters';
import { toBrand } from '../../records/catalogue/brand';
import { findTranslator } from '../../records/catalogue/translator';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Context } from '../../workflows/context';
import { acceptTerms, type Signer } from '../../workflows/terms/accept-terms';
import { drawAcceptance } from '../../workflows/terms/acceptance-records';
import { requireCrew, type Crew } from '../../workflows/terms/crew';
import { offerTermsLink } from '../../workflows/terms/offer-link';
import { signerOfLink } from '../../workflows/terms/terms-links';
import { termsView } from '../../workflows/terms/terms-view';
import { guestOf } from '../access/access';

function retellNotes(request: FastifyRequest, view: TermsView): TermsView {
  return inLanguageOf(request, () => ({
    ...view,
    places: view.places.map((place) => ({ ...place, note: place.note && retell(place.note) })),
  }));
}

export function termsRoutes(api: Api, context: Context): void {
  const { db } = context;

  async function openAsGuest(request: FastifyRequest, reference: string) {
    const guest = guestOf(request);
    const { id } = await requireBooking(db, guest, hasReference(reference));
    const placeIn = ({ places }: Crew) => {
      const place = places.find(({ userId }) => userId === guest.userId);
      if (!place) throw notFound();
      return place;
    };
    const signer: Signer = {
      bookingId: id,
      access: guest.kind === 'guest' ? 'account' : 'look',
      way: phrase('while signed in'),
      placeIn,
    };
    return { signer, crew: await requireCrew(db, hasId(id)) };
  }

  async function viewFor(request: FastifyRequest, reference: string) {
    const { signer, crew } = await openAsGuest(request, reference);
    return termsView(db, crew, signer.placeIn(crew), signer.access, languageOf(request));
  }

  serve(api, getTermsCall, async (request) => ({
    data: retellNotes(request, await viewFor(request, request.params.reference)),
  }));

  serve(api, acceptTermsCall, async (request) => {
    const { signer } = await openAsGuest(request, request.params.reference);
    return {
      data: retellNotes(
        request,
        await acceptTerms(context, signer, request.body, languageOf(request)),
      ),
    };
  });

  serve(api, createTermsLinkCall, async (request) => {
    const { crew } = await openAsGuest(request, request.params.reference);
    const { userId } = guestOf(request);
    const url = await offerTermsLink(context, crew, userId, request.body, languageOf(request));
    return { data: { url } };
  });

  serve(api, downloadAcceptanceCall, async (request, reply) => {
    const { reference, id } = request.params;
    const { places } = await viewFor(request, reference);
    if (!places.some(({ accepted }) => accepted.some((each) => each.id === id))) throw notFound();
    const { name, pdf } = await drawAcceptance(context, id, languageOf(request));
    return sendFile(reply, name, 'pdf', pdf);
  });

  serve(api, openTermsLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    const { bookingId, placeIn } = signerOfLink(context, request.body.code);
    const crew = await requireCrew(db, hasId(bookingId));
    const { language, say } = await findTranslator(db, crew.brand.id, languageOf(request));
    return {
      data: {
        ...(await termsView(db, crew, placeIn(crew), 'link', language)),
        brand: toBrand(crew.brand),
        trip: say(crew.routeName),
      },
    };
  });

  serve(api, acceptByLinkCall, { rateLimit: PER_ADDRESS_LIMIT }, async (request) => {
    const signer = signerOfLink(context, request.body.code);
    return { data: await acceptTerms(context, signer, request.body, languageOf(request)) };
  });
}
