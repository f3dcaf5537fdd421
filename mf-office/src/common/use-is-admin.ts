import { useSession } from '@gangway/shared/platform';

/** A clerk is shown nothing that the server would refuse them. */
export function useIsAdmin(): boolean {
  return useSession(({ viewer }) => viewer?.role !== 'clerk');
}
