import { callApi } from '@gangway/shared/client';
import {
  editCatalogueCall,
  exportCatalogueCall,
  ITEM_KEYS,
  itemsIn,
  TRANSLATED_LANGUAGES,
  type CatalogueItem,
  type ItemList,
} from '@gangway/shared/contract';
import type { Currency } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { buttonClass, Card } from '@gangway/shared/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../common/confirm-dialog';
import { Heading } from '../common/heading';
import { Item, Items } from '../common/items';
import { languageName } from '../common/language-name';
import { LoadedPage } from '../common/loaded';
import { NotFound } from '../common/not-found';
import { officePaths } from '../common/office-paths';
import { Opener } from '../common/opener';
import { Row } from '../common/row';
import { money } from '../money/amounts';
import { textOf } from './drafts';
import { BRAND_PARTS, ITEM_FIELDS } from './fields';
import { ItemDialog } from './item-dialog';
const WORDS = {
  routes: ['route', 'Add a route'],
  extras: ['extra', 'Add an extra'],
  bank_accounts: ['bank account', 'Add a bank account'],
  terms: ['text', 'Add terms or a waiver'],
} as const;

const REMOVAL = {
  extras: 'It goes off sale. Tickets that were bought stay good.',
  bank_accounts: 'Guests are no longer shown it.',
  terms: 'Guests are no longer asked to accept it. Who has accepted it stays on record.',
};

function detailOf(list: ItemList, item: CatalogueItem): string {
  const text = (name: string) => textOf(item[name]);
  if (list === 'routes')
    return [text('country'), text('start_location')].filter(Boolean).join(' · ');
  if (list === 'extras')
    return `Day ${text('day')} · ${money(Number(item.price), item.currency as Currency)} · ${text('capacity')} seats`;
  return list === 'terms'
    ? `Version ${text('version')}`
    : `${text('bank_name')} · ${text('currency')}`;
}

interface ListProps {
  brand: CatalogueItem;
  list: ItemList;
  /** For its extras. */
  route?: CatalogueItem;
}

function ItemsOf({ brand, list, route }: ListProps) {
  const [word, addLabel] = WORDS[list];
  const place = { abbr: textOf(brand.abbr), list, route: route && textOf(route.name) };
  const dialog = { brand, place, fields: ITEM_FIELDS[list] };
  const items = itemsIn(route ?? brand, list);

  function actionsOf(item: CatalogueItem, name: string) {
    return (
      <>
        {list !== 'routes' && (
          <Opener look="plain" label="Remove" name={`Remove ${name}`}>
            {(onClose) => (
              <ConfirmDialog
                title={`Remove ${name}?`}
                submitLabel="Remove"
                done={`The ${word} is removed`}
                onClose={onClose}
                act={() =>
                  callApi(editCatalogueCall, { body: { ...place, before: item, after: null } })
                }
              >
                <p>{REMOVAL[list]}</p>
              </ConfirmDialog>
            )}
          </Opener>
        )}
        <Opener look="plain" label="Edit" name={`Edit ${name}`}>
          {(onClose) => <ItemDialog {...dialog} title={name} {...{ item, onClose }} />}
        </Opener>
      </>
    );
  }

  return (
    <>
      {items.length > 0 && (
        <Items>
          {items.map((item) => {
            const name = textOf(item.name ?? item.title);
            return (
              <Item
                key={textOf(item[ITEM_KEYS[list]])}
                detail={detailOf(list, item)}
                actions={actionsOf(item, name)}
              >
                <strong>{name}</strong>
              </Item>
            );
          })}
        </Items>
      )}
      <Row>
        <Opener label={addLabel}>
          {(onClose) => <ItemDialog {...dialog} title={addLabel} item={null} onClose={onClose} />}
        </Opener>
      </Row>
    </>
  );
}

function Brand({ brand }: { brand: CatalogueItem }) {
  return (
    <>
      <Card>
        <Heading title={textOf(brand.name)} subtitle={textOf(brand.abbr)}>
          {TRANSLATED_LANGUAGES.map((language) => (
            <Link
              key={language}
              to={officePaths.translations(textOf(brand.abbr), language)}
              className={buttonClass('secondary')}
            >
              {languageName(language)} translations
            </Link>
          ))}
        </Heading>
      </Card>
      <Card title="Routes">
        <ItemsOf brand={brand} list="routes" />
      </Card>
      {itemsIn(brand, 'routes').map((route) => (
        <Card key={textOf(route.name)} title={`Extras on ${textOf(route.name)}`}>
          <ItemsOf {...{ brand, route }} list="extras" />
        </Card>
      ))}
      <Card title="Bank accounts">
        <ItemsOf brand={brand} list="bank_accounts" />
      </Card>
      <Card title="Terms and waivers">
        <ItemsOf brand={brand} list="terms" />
      </Card>
      <Card title="The brand">
        <Items>
          {BRAND_PARTS.map(({ title, about, fields }) => (
            <Item
              key={title}
              detail={about}
              actions={
                <Opener look="plain" label="Edit" name={`Edit ${title}`}>
                  {(onClose) => <ItemDialog {...{ title, fields, onClose }} item={brand} />}
                </Opener>
              }
            >
              <strong>{title}</strong>
            </Item>
          ))}
        </Items>
      </Card>
    </>
  );
}

export function BrandPage({ abbr }: { abbr: string }): ReactNode {
  const query = useQuery({
    queryKey: ['catalogue'],
    queryFn: () => callApi(exportCatalogueCall, { query: { pictures: 'linked' } }),
  });
  return (
    <LoadedPage query={query} missing="">
      {({ brands }) => {
        const brand = brands.find((one) => one.abbr === abbr);
        return brand ? <Brand brand={brand} /> : <NotFound>There is no brand {abbr}.</NotFound>;
      }}
    </LoadedPage>
  );
}
