import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export function NoDetails({ brandName, where }: { brandName: string; where?: string }): ReactNode {
  return (
    <Notice tone="warning" role="status">
      Sorry, bank details are unavailable{where && ` ${where}`}. Please contact {brandName}.
    </Notice>
  );
}
