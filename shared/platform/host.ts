/** What only the shell can do: it holds the tokens and the router. */
export interface Host {
  send: (path: string, init: RequestInit) => Promise<Response>;
  navigate: (path: string, options?: { replace?: boolean }) => void;
  /** Where the guest can write to, once their brand is known. */
  contactAddress?: () => string | undefined;
}

let host: Host | undefined;

/** For the shell alone, before anything is rendered. */
export function connectHost(shell: Host): void {
  host = shell;
}

export function theHost(): Host {
  if (!host) throw new Error('The platform is not connected to a shell.');
  return host;
}

export function contactAddress(): string | undefined {
  return host?.contactAddress?.();
}
