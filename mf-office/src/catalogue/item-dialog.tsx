import { callApi, newIdempotencyKey } from '@gangway/shared/client';
import {
  editCatalogueCall,
  ITEM_KEYS,
  ownFields,
  type CatalogueEdit,
  type CatalogueItem,
} from '@gangway/shared/contract';
import { toast } from '@gangway/shared/platform';
import { useState, type ReactNode } from 'react';
import { editedOnly } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import { blankDraft, itemOf, textOf } from './drafts';
import { Entries } from './entries';
import { BRAND, type FieldSpec } from './fields';
import { GuestPreview } from './guest-preview';

type Place = Pick<CatalogueEdit, 'abbr' | 'route' | 'list'>;

interface ItemDialogProps {
  title: string;
  fields: FieldSpec[];
  /** Null adds one. */
  item: CatalogueItem | null;
  /** Where it is, unless it is a brand. */
  place?: Place;
  /** The brand that it is in. */
  brand?: CatalogueItem;
  onSaved?: (item: CatalogueItem) => void;
  onClose: () => void;
}

function codeFor({ name, title }: CatalogueItem): string {
  return (
    textOf(name ?? title)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-') || 'new'
  );
}

export function ItemDialog({
  title,
  fields,
  item,
  place,
  brand,
  onSaved,
  onClose,
}: ItemDialogProps): ReactNode {
  // As the form showed it, so that the server can tell these edits from a colleague's.
  const [before] = useState(item && ownFields(item));
  // The same for a second try, and never that of a withdrawn extra, whose tickets are still good.
  const [suffix] = useState(() => newIdempotencyKey().slice(0, 4));
  const [draft, setDraft] = useState(() => before ?? blankDraft(fields));

  const form = useOfficeForm(async () => {
    const after = { ...before, ...itemOf(fields, before ? editedOnly(draft, before) : draft) };
    if (place?.list && ITEM_KEYS[place.list] === 'code')
      after.code ??= `${codeFor(after)}-${suffix}`;
    await callApi(editCatalogueCall, { body: { ...place, before, after } });
    toast.success('Saved');
    onClose();
    onSaved?.(after);
  });

  return (
    <FormDialog title={title} submitLabel="Save" form={form} onClose={onClose}>
      <Entries
        fields={fields.filter(({ isKey }) => !isKey || !before)}
        path=""
        draft={draft}
        field={form.field}
        onChange={setDraft}
      />
      {fields === BRAND && <GuestPreview brand={draft} />}
      {brand && (place?.list === 'routes' || place?.list === 'extras') && (
        <GuestPreview brand={brand} item={draft} />
      )}
    </FormDialog>
  );
}
