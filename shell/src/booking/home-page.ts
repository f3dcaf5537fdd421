import { paths } from '@gangway/shared/contract';
import { openingPage } from '@gangway/shared/domain';

export function homePageOf(reference: string): string {
  return paths.booking(reference, openingPage(innerWidth));
}
