import { callApi } from '@gangway/shared/client';
import {
  erasePersonCall,
  exportPersonCall,
  findPersonCall,
  type FoundPerson,
  type PersonQuery,
} from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Link, toast } from '@gangway/shared/platform';
import { Button, Card, Stack, TextField } from '@gangway/shared/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../common/action-button';
import { askingFirst } from '../common/confirmation-needed';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Heading } from '../common/heading';
import { Item, Items } from '../common/items';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Opener } from '../common/opener';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';
import { useSearchParams } from '../common/use-search-params';

async function saveExport(person: PersonQuery) {
  const { data } = await callApi(exportPersonCall, { body: person });
  const file = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: 'personal-data.json',
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

interface PersonProps {
  person: PersonQuery;
  onErased: () => void;
}

function EraseDialog({
  person,
  found,
  onErased,
  onClose,
}: PersonProps & { found: FoundPerson; onClose: () => void }) {
  const form = useOfficeForm(async (_, isConfirmed) => {
    await askingFirst(callApi(erasePersonCall, { body: { person, despiteWarnings: isConfirmed } }));
    toast.success(`${found.name} is erased`);
    onErased();
  });
  return (
    <FormDialog
      title={`Erase ${found.name}?`}
      submitLabel="Erase for good"
      form={form}
      onClose={onClose}
    >
      <p>
        <strong>This cannot be undone.</strong> Their details, allergies, messages and account go.
        The ledger stays, with the names that payments were entered under.
      </p>
    </FormDialog>
  );
}

function Person({ person, onErased }: PersonProps) {
  const query = useQuery({
    queryKey: ['person', person],
    queryFn: async () => (await callApi(findPersonCall, { body: person })).data,
  });
  return (
    <Card title={query.data?.name}>
      <Loaded query={query}>
        {(found) => (
          <>
            {found.email && <p>{found.email}</p>}
            <Items label="Trips">
              {found.trips.map(({ reference, route, startDate, isLead }) => (
                <Item
                  key={reference}
                  detail={`${route}, ${formatDate(startDate)}${isLead ? ' · lead' : ''}`}
                >
                  <Link to={officePaths.booking(reference)}>{reference}</Link>
                </Item>
              ))}
            </Items>
            <Row>
              <ActionButton label="Export their data" act={() => saveExport(person)} />
              <Opener label="Erase">
                {(onClose) => <EraseDialog {...{ person, found, onErased, onClose }} />}
              </Opener>
            </Row>
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function PeoplePage(): ReactNode {
  const [params, change] = useSearchParams();
  // Not in the address, which the browser's history keeps.
  const [email, setEmail] = useState('');
  const passengerId = Number(params.get('passenger'));
  const person = passengerId ? { passengerId } : email && { email };

  function lookFor(address: string) {
    setEmail(address);
    change({ passenger: null });
  }

  return (
    <>
      <Card>
        <Heading title="Personal data" subtitle="Export or erase all that is held on one person" />
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            lookFor(textIn(new FormData(event.currentTarget), 'email'));
          }}
        >
          <Stack>
            <TextField
              label="Email"
              name="email"
              type="email"
              autoComplete="off"
              hint="For someone with none, such as a child, start from their booking."
            />
            <Row>
              <Button type="submit">Find</Button>
            </Row>
          </Stack>
        </form>
      </Card>
      {person && <Person person={person} onErased={() => lookFor('')} />}
    </>
  );
}
