import type { Language } from '@gangway/shared/domain';
import { create } from 'zustand';
import { loadRemoteWords } from '../remotes/load-module';

/** On a signal that carries nothing, a script neither comes nor fails. */
const DEADLINE_MS = 6000;

/** `App` follows this, so a change draws every page again and loses nothing of its state. */
export const usePageLanguage = create<Language>(() => 'en');

let wanted: Language = 'en';

/** The words of the shell and of the remotes that are running must be here. English always is. */
export function setPageLanguage(language: Language): void {
  wanted = language;
  void loadRemoteWords(language).catch(() => undefined);
  document.documentElement.lang = language;
  usePageLanguage.setState(language);
}

/** Rejects unless every catalogue comes, since half a page in each language helps nobody. */
export function loadWords(language: Language): Promise<unknown> {
  return Promise.race([
    Promise.all([
      import(/* webpackChunkName: "[request]" */ `../../locales/${language}.po`),
      loadRemoteWords(language),
    ]),
    new Promise((_, reject) => setTimeout(reject, DEADLINE_MS)),
  ]);
}

/** Changes the language once the words are here. False if another has been asked for by then. */
export async function showLanguage(language: Language): Promise<boolean> {
  wanted = language;
  try {
    if (language !== 'en') await loadWords(language);
  } catch (error) {
    if (wanted !== language) return false;
    setPageLanguage(usePageLanguage.getState());
    throw error;
  }
  if (wanted !== language) return false;
  setPageLanguage(language);
  return true;
}
