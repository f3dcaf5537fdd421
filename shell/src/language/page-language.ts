import type { Language } from '@gangway/shared/domain';
import { create } from 'zustand';
import { loadRemoteWords } from '../remotes/load-module';

/** `App` follows this, so a change draws every page again and loses nothing of its state. */
export const usePageLanguage = create<{ language: Language }>(() => ({ language: 'en' }));

let wanted: Language = 'en';

/** Changes the page's language once the words are here. It rejects if the shell's own do not come. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  await Promise.all([
    language !== 'en' && import(/* webpackChunkName: "[request]" */ `../../locales/${language}.po`),
    loadRemoteWords(language),
  ]);
  if (wanted !== language) return;
  document.documentElement.lang = language;
  usePageLanguage.setState({ language });
}
