import { PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export default function Office(): ReactNode {
  return <PageHeading title="Office" />;
}
