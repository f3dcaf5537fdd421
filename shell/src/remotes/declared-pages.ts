import { isNeededAt, pagesOf, type RemotePage } from '@gangway/shared/contract';
import { currentLanguage } from '@gangway/shared/domain';
import { useSyncExternalStore } from 'react';
import { useReleaseMap } from './release-map';
import { useVisitedReleases } from './visits';

export type DeclaredPage = RemotePage & { remote: string };

let latest: DeclaredPage[] = [];

/** Those of the remote that the guest is in come from the release that they see, and so does its menu. */
export function declaredPages(): DeclaredPage[] {
  const [releases, visited] = [useReleaseMap.getState(), useVisitedReleases.getState()];
  const pages = Object.keys({ ...releases, ...visited }).flatMap((remote) => {
    const release = visited[remote] ?? releases[remote];
    return release ? pagesOf(remote, release).map((page) => ({ ...page, remote })) : [];
  });
  // The whole app renders again for a new list.
  if (JSON.stringify(pages) !== JSON.stringify(latest)) latest = pages;
  return latest;
}

/** The page with its title and its menu's label in the reader's language, where its release has that. */
export function translated(page: DeclaredPage): DeclaredPage {
  const { title = page.title, label } = page.translations?.[currentLanguage()] ?? {};
  return { ...page, title, menu: page.menu && { ...page.menu, label: label ?? page.menu.label } };
}

export function pagesNeededAt(pathname: string): DeclaredPage[] {
  return declaredPages().filter(({ path }) => isNeededAt(path, pathname));
}

function subscribe(listener: () => void) {
  const stops = [useReleaseMap.subscribe(listener), useVisitedReleases.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

export function useDeclaredPages(): DeclaredPage[] {
  return useSyncExternalStore(subscribe, declaredPages);
}
