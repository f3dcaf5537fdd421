import { LANGUAGE_COOKIE, LANGUAGE_PARAMETER, paths } from '@gangway/shared/contract';
import { inLanguage, languageAmong, phrase, t, type Language } from '@gangway/shared/domain';
import type { FastifyReply } from 'fastify';
import { languageOf } from '../../foundation/http/language';
import { cookieOf } from './browser-id';

/** The shell makes the same guess, and corrects it once it knows who the guest is. */
export function likelyLanguage(reply: FastifyReply): Language {
  const [pathname = '', query] = reply.request.url.split('?');
  if (pathname.startsWith(paths.office)) return 'en';
  const ofLink = new URLSearchParams(query).get(LANGUAGE_PARAMETER);
  return languageAmong([ofLink, cookieOf(reply, LANGUAGE_COOKIE)]) ?? languageOf(reply.request);
}

/** What the shell's page, its `old-browser.ts` and `apology.ts` say where no catalogue can load. */
export const TEXTS_WITHOUT_CATALOGUE: string[] = [
  phrase('This site needs JavaScript. Please switch it on and reload the page.'),
  phrase('This browser is too old'),
  phrase('Please update it, or open this page on another phone or computer.'),
  phrase(
    'On an iPhone or iPad you need iOS 15.4 or later. Elsewhere you need at least Safari 15.4, Chrome 105, Edge 105, Firefox 121 or Samsung Internet 20.',
  ),
  phrase('We could not load this page'),
  phrase('Sorry. Your booking is safe. Please check your connection, or try again later.'),
  phrase('Try again'),
  phrase('You can write to {name} at {email}'),
];

export function pageWords(language: Language): Record<string, string> | undefined {
  if (language === 'en') return undefined;
  return inLanguage(language, () =>
    Object.fromEntries(TEXTS_WITHOUT_CATALOGUE.map((text) => [text, t(text)])),
  );
}
