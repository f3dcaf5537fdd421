import { downloadFile } from '@gangway/shared/client';
import { exportCatalogueCall, listBrandsCall, type BrandSettings } from '@gangway/shared/contract';
import { describeErasure } from '@gangway/shared/domain';
import { Link, navigate } from '@gangway/shared/platform';
import { Badge, Button, Card } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { BRAND } from '../catalogue/fields';
import { ItemDialog } from '../catalogue/item-dialog';
import { ActionButton } from '../common/action-button';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Opener } from '../common/opener';
import { useOfficeQuery } from '../common/queries';
import { Detail, Table, type Column } from '../common/table';
import { BrandDialog } from './brand-dialog';

export function BrandsPage(): ReactNode {
  const query = useOfficeQuery(listBrandsCall);
  const [opened, setOpened] = useState<BrandSettings>();

  const columns: Column<BrandSettings>[] = [
    {
      title: 'Brand',
      cell: ({ name, abbr }) => (
        <>
          <Link to={officePaths.brand(abbr)}>{name}</Link> <Detail>{abbr}</Detail>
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
      <Heading title="Brands" subtitle="Open one for its routes, extras, bank accounts and terms">
        <ActionButton
          label="Export the catalogue"
          act={() => downloadFile(exportCatalogueCall, { query: {} }, 'catalogue.json')}
        />
        <Opener label="Add a brand" look="primary">
          {(onClose) => (
            <ItemDialog
              title="Add a brand"
              fields={BRAND}
              item={null}
              onClose={onClose}
              onSaved={({ abbr }) => navigate(officePaths.brand(String(abbr).toUpperCase()))}
            />
          )}
        </Opener>
      </Heading>
      <Loaded query={query}>
        {(brands) => (
          <Table
            label="Brands"
            columns={columns}
            items={brands}
            keyOf={({ abbr }) => abbr}
            empty="There are no brands yet."
          />
        )}
      </Loaded>
      {opened && <BrandDialog brand={opened} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
