export { Badge } from './badge';
export { Button, buttonClass } from './button';
export { Card } from './card';
export { Dialog } from './dialog';
export { EmptyState } from './empty-state';
export { EmailLink, ExternalLink } from './external-link';
export { Fact, Facts } from './facts';
export {
  Choice,
  Field,
  FieldGroup,
  SelectField,
  TextField,
  controlClass,
  type FieldProps,
} from './field';
export { InstalmentNotice } from './instalment-notice';
export { Money } from './money';
export { Notice } from './notice';
export { PageHeading } from './page-heading';
export { Skeleton } from './skeleton';
export { Spinner } from './spinner';
export { Stack } from './stack';
export type { Tone } from './tone';
