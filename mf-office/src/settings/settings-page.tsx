import { listBrandsCall, type BrandSettings } from '@gangway/shared/contract';
import { describeErasure } from '@gangway/shared/domain';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { useOfficeQuery } from '../common/queries';
import { Detail, Table, type Column } from '../common/table';
import { BrandDialog } from './brand-dialog';

export function SettingsPage(): ReactNode {
  const query = useOfficeQuery(listBrandsCall);
  const [opened, setOpened] = useState<BrandSettings>();

  const columns: Column<BrandSettings>[] = [
    {
      title: 'Brand',
      cell: ({ name, abbr }) => (
        <>
          {name} <Detail>{abbr}</Detail>
        </>
      ),
    },
    {
      title: 'Scheduled mail',
      cell: ({ sendsScheduledMail: isOn }) => (
        <Badge tone={isOn ? 'success' : 'warning'}>{isOn ? 'On' : 'Off'}</Badge>
      ),
    },
    {
      title: 'Passport data',
      cell: ({ eraseAfterDays }) =>
        eraseAfterDays === null ? 'Kept' : `Erased ${describeErasure(eraseAfterDays)}`,
    },
    {
      title: 'Settings',
      align: 'end',
      cell: (brand) => (
        <Button
          look="secondary"
          aria-label={`Change ${brand.name}`}
          onClick={() => setOpened(brand)}
        >
          Change
        </Button>
      ),
    },
  ];

  return (
    <Card>
      <Heading
        title="Settings"
        subtitle="Everything else about a brand comes from its catalogue."
      />
      <Loaded query={query}>
        {(brands) => (
          <Table
            label="Brands"
            columns={columns}
            items={brands}
            keyOf={({ abbr }) => abbr}
            empty="There are no brands yet. Import a catalogue to add one."
          />
        )}
      </Loaded>
      {opened && <BrandDialog brand={opened} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
