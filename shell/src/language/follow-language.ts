import { LANGUAGE_PARAMETER, paths } from '@gangway/shared/contract';
import { languageAmong, type BookingSummary, type Language } from '@gangway/shared/domain';
import { sessionStore } from '@gangway/shared/platform';
import { onChoiceInOtherTab, sendChoice, waitingChoice } from './choice';
import { lastLanguage, rememberLanguage } from './last-language';
import { loadWords, setPageLanguage, showLanguage, usePageLanguage } from './page-language';

const isInOffice = () => location.pathname.startsWith(paths.office);

let ofLink: Language | undefined;
/** Only a change in what the server says counts, so that a late response cannot undo a choice. */
let followed: Language | undefined;

/** Out of the address, or a reload would bring it back after another had been chosen. */
function adoptLink() {
  const url = new URL(location.href);
  ofLink = languageAmong([url.searchParams.get(LANGUAGE_PARAMETER)]);
  if (!ofLink) return;
  rememberLanguage(ofLink);
  url.searchParams.delete(LANGUAGE_PARAMETER);
  history.replaceState(history.state, '', url);
}

function follow(summary: BookingSummary) {
  const given = languageAmong([summary.language, ofLink, ...navigator.languages]) ?? 'en';
  const isNews = given !== followed;
  const choice = waitingChoice();
  followed = given;
  if (choice) sendChoice();
  else if (!isNews) return;
  const language = choice ?? given;
  if (language === usePageLanguage.getState()) return rememberLanguage(language);
  showLanguage(language).then(
    (isShown) => isShown && rememberLanguage(language),
    // The next load of the booking tries again.
    () => (followed = undefined),
  );
}

/**
 * Starts in the likeliest language, as the server's page did, and takes the guest's own once their
 * booking tells it. Gives a promise if the first screen must wait for words.
 */
export function followLanguage(): Promise<unknown> | undefined {
  adoptLink();
  onChoiceInOtherTab((language) => isInOffice() || void showLanguage(language).catch(() => false));
  sessionStore.subscribe(({ viewer, summary }, before) => {
    if (viewer !== before.viewer) {
      followed = undefined;
      // At once, for what a clerk is told on coming back from a view as guest.
      if (viewer && viewer.role !== 'guest') setPageLanguage('en');
    }
    if (summary && summary !== before.summary && !summary.isKept) follow(summary);
  });

  const likely = [waitingChoice(), ofLink, lastLanguage(), ...navigator.languages];
  const language = (!isInOffice() && languageAmong(likely)) || 'en';
  setPageLanguage(language);
  return language === 'en' ? undefined : loadWords(language).catch(() => setPageLanguage('en'));
}
