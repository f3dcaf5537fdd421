import {
  PREVIEW_PARAMETER,
  SHELL_PREVIEW_COOKIE,
  generalMessages,
  type TabReleases,
} from '@gangway/shared/contract';
import { sessionStore, toast } from '@gangway/shared/platform';
import { create } from 'zustand';
import { siteConfig } from '../site-config';

// In sessionStorage, so that a preview stays in its own tab.
const TOKEN = 'preview';
const SHELL_WAS_ASKED_FOR = 'previewShellAskedFor';

let hasAskedForShell = false;

interface Preview {
  /** What this tab is previewing, once the server has vouched for it. */
  release: TabReleases['preview'];
  isWithheldFromAdmin: boolean;
}

export const usePreview = create<Preview>(() => ({ release: null, isWithheldFromAdmin: false }));

function isAdminSession(): boolean {
  const { viewer } = sessionStore.getState();
  return viewer !== null && (viewer.role !== 'guest' || viewer.isAdminView);
}

export function previewToken(): string | null {
  return sessionStorage.getItem(TOKEN);
}

/** Reloads, since that is the only way to be rid of code that has run. */
export function endPreview(): void {
  sessionStorage.removeItem(TOKEN);
  location.reload();
}

/** Takes a preview link out of the address. Unreleased code never runs beside an admin's token. */
export function adoptPreviewLink(): void {
  const url = new URL(location.href);
  const token = url.searchParams.get(PREVIEW_PARAMETER);
  if (token) {
    sessionStorage.setItem(TOKEN, token);
    url.searchParams.delete(PREVIEW_PARAMETER);
    history.replaceState(history.state, '', url);
  }
  hasAskedForShell = sessionStorage.getItem(SHELL_WAS_ASKED_FOR) !== null;
  sessionStorage.removeItem(SHELL_WAS_ASKED_FOR);

  if (previewToken() && isAdminSession()) {
    sessionStorage.removeItem(TOKEN);
    usePreview.setState({ isWithheldFromAdmin: true });
  }
  sessionStore.subscribe(() => {
    if (previewToken() && isAdminSession()) endPreview();
  });
}

/** Acts on what the server made of this tab's link. */
export function showPreview(preview: TabReleases['preview']): void {
  if (!previewToken()) return;
  const needsOtherShell =
    preview?.remote === 'shell' && preview.id !== siteConfig.releases.shell?.id;

  if (preview && !needsOtherShell) {
    usePreview.setState({ release: preview });
  } else if (needsOtherShell && !hasAskedForShell) {
    // A cookie rather than the address, which anyone could send to an admin ready-made.
    document.cookie = `${SHELL_PREVIEW_COOKIE}=${previewToken()}; path=/; max-age=10; samesite=strict`;
    sessionStorage.setItem(SHELL_WAS_ASKED_FOR, 'yes');
    location.reload();
  } else if (usePreview.getState().release) {
    endPreview();
  } else {
    sessionStorage.removeItem(TOKEN);
    toast.error(generalMessages.previewExpired);
  }
}
