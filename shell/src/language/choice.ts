import { callApi } from '@gangway/shared/client';
import { chooseLanguageCall, paths } from '@gangway/shared/contract';
import { languageAmong, type Language } from '@gangway/shared/domain';
import { bus, sessionStore } from '@gangway/shared/platform';
import { rememberLanguage } from './last-language';
import { showLanguage } from './page-language';

// A choice waits on the device until the account has it. After that it is the account's alone, and
// so does not bind the next person who signs in here.

const KEY = 'languageChoice';

/** `de 17` is the choice of the user 17, and `de` that of whoever next opens a booking. */
function choiceIn(stored: string | null): Language | undefined {
  const [language, userId] = stored?.split(' ') ?? [];
  const { viewer } = sessionStore.getState();
  const isTheirs = !viewer?.isAdminView && (!userId || Number(userId) === viewer?.id);
  return isTheirs ? languageAmong([language]) : undefined;
}

export function waitingChoice(): Language | undefined {
  return choiceIn(localStorage.getItem(KEY));
}

export function onChoiceInOtherTab(listener: (language: Language) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    const language = key === KEY && choiceIn(newValue);
    if (language) listener(language);
  });
}

async function send() {
  const language = waitingChoice();
  const { viewer } = sessionStore.getState();
  if (!language || viewer?.role !== 'guest') return;
  localStorage.setItem(KEY, `${language} ${viewer.id}`);
  await callApi(chooseLanguageCall, { body: { language } });
  if (waitingChoice() === language) localStorage.removeItem(KEY);
  // A load that is under way would bring the earlier language back.
  bus.emit('booking:changed');
}

let sending = Promise.resolve();

/** One at a time, so that the last choice is the one that stays. A failure leaves it waiting. */
export function sendChoice(): void {
  sending = sending.then(send).catch(() => undefined);
}

/** Rejects, and changes nothing, if the words do not come. */
export async function chooseLanguage(language: Language): Promise<void> {
  const { viewer } = sessionStore.getState();
  if (!(await showLanguage(language)) || viewer?.isAdminView) return;
  rememberLanguage(language);
  // A mailed link can be opened in a browser that is signed in as someone else, such as the lead.
  const owner = location.pathname.startsWith(paths.firstBooking) ? viewer : null;
  try {
    localStorage.setItem(KEY, owner ? `${language} ${owner.id}` : language);
  } catch {
    // On a full device the choice holds for this page.
  }
  if (owner) sendChoice();
}
