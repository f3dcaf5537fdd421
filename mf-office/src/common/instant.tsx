import { format } from 'date-fns';
import type { ReactNode } from 'react';

/** An ISO instant, in the reader's own time zone. */
export function Instant({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{format(at, 'd MMM yyyy, HH:mm')}</time>;
}
