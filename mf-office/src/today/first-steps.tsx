import { listBrandsCall, type Today } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import { Badge, buttonClass, Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Item, Items } from '../common/items';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { useIsAdmin } from '../common/use-is-admin';

const STEPS = [
  {
    lacks: 'brand',
    title: 'Set up your brand',
    text: 'Its name, address and colour are what guests see.',
    label: 'Add a brand',
  },
  {
    lacks: 'route',
    title: 'Add a route',
    text: 'Where you sail, with its places and times.',
    label: 'Add a route',
  },
  {
    lacks: 'booking',
    title: 'Take your first booking',
    text: 'Its lead is mailed a link to the portal.',
    label: 'New booking',
  },
] as const;

export function FirstSteps({ lacks }: { lacks: NonNullable<Today['lacks']> }): ReactNode {
  const isAdmin = useIsAdmin();
  const [brand] = useOfficeQuery(listBrandsCall).data ?? [];
  const next = STEPS.findIndex((step) => step.lacks === lacks);
  const to = {
    brand: officePaths.settings,
    route: brand ? officePaths.brand(brand.abbr) : officePaths.settings,
    booking: officePaths.newBooking,
  }[lacks];

  function stateOf(at: number, label: string) {
    if (at < next) return <Badge tone="success">Done</Badge>;
    if (at > next) return null;
    if (!isAdmin && lacks !== 'booking') return <Badge tone="info">For an admin</Badge>;
    return (
      <Link to={to} className={buttonClass('primary')}>
        {label}
      </Link>
    );
  }

  return (
    <Card>
      <Heading title="Welcome aboard" subtitle="Three steps, and your first guest can sign in" />
      <Items>
        {STEPS.map(({ title, text, label }, at) => (
          <Item key={title} detail={text} actions={stateOf(at, label)}>
            <strong>
              {at + 1}. {title}
            </strong>
          </Item>
        ))}
      </Items>
      <p>
        If you have a catalogue or a spreadsheet of bookings,{' '}
        <Link to={officePaths.import}>import it</Link> instead.
      </p>
    </Card>
  );
}
