import type { CatalogueItem } from '@gangway/shared/contract';
import { Button, Choice, SelectField, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Row } from '../common/row';
import { TextArea } from '../common/text-area';
import type { OfficeForm } from '../common/use-office-form';
import { toDataUri } from '../import/read-files';
import styles from './catalogue.module.css';
import { blankDraft, NUMBER, textOf } from './drafts';
import type { FieldSpec } from './fields';

const MAX_PICTURE_BYTES = 5 * 1024 * 1024;

interface EntryProps {
  spec: FieldSpec;
  /** As the server names a fault in it, such as `days[0].title`. */
  path: string;
  value: unknown;
  field: OfficeForm['field'];
  onChange: (value: unknown) => void;
}

function PictureEntry({ spec: { label, hint }, path, value, field, onChange }: EntryProps) {
  const [problem, setProblem] = useState<string>();
  const control = field(path);
  async function choose(file: File | undefined) {
    if (!file) return;
    if (file.size > MAX_PICTURE_BYTES) return setProblem('The image is over the limit of 5 MB.');
    setProblem(undefined);
    onChange(
      await toDataUri(file).catch((error: Error) => {
        setProblem(error.message);
        return value;
      }),
    );
  }
  return (
    <div className={styles.picture}>
      <TextField
        {...control}
        {...{ label, hint }}
        error={problem ?? control.error}
        isOptional
        type="file"
        accept=".svg,.png,.jpg,.jpeg,.webp"
        onChange={({ target }) => void choose(target.files?.[0])}
      />
      {textOf(value) && (
        <Row>
          <img src={textOf(value)} alt="" />
          <Button look="plain" onClick={() => onChange(null)}>
            Remove the {label.toLowerCase()}
          </Button>
        </Row>
      )}
    </div>
  );
}

function ListEntry({ spec: { label, fields }, path, value, field, onChange }: EntryProps) {
  const lines = (value ?? []) as unknown[];
  const word = label.toLowerCase();
  return (
    <>
      {lines.map((line, at) => {
        const props = {
          path: `${path}[${at}]`,
          field,
          onChange: (next: unknown) =>
            onChange(lines.map((old, index) => (index === at ? next : old))),
        };
        return (
          <fieldset key={at} className={styles.line}>
            <legend>
              {label} {at + 1}
            </legend>
            {fields ? (
              <Entries
                {...props}
                path={`${props.path}.`}
                fields={fields}
                draft={line as CatalogueItem}
              />
            ) : (
              <Entry {...props} spec={{ name: '', label: 'Text', kind: 'prose' }} value={line} />
            )}
            <Row>
              <Button
                look="plain"
                onClick={() => onChange(lines.filter((_, index) => index !== at))}
              >
                Remove {word} {at + 1}
              </Button>
            </Row>
          </fieldset>
        );
      })}
      <Row>
        <Button
          look="secondary"
          onClick={() => onChange([...lines, fields ? blankDraft(fields) : ''])}
        >
          Add {/^[aeiou]/.test(word) ? 'an' : 'a'} {word}
        </Button>
      </Row>
    </>
  );
}

function Entry(props: EntryProps) {
  const { spec, path, value, field, onChange } = props;
  const { kind, label, hint, isOptional, options, fields = [] } = spec;
  if (kind === 'made-up') return null;
  if (kind === 'picture') return <PictureEntry {...props} />;
  if (kind === 'list') return <ListEntry {...props} />;
  if (kind === 'tick')
    return (
      <Choice
        type="checkbox"
        label={label}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  if (kind === 'group') {
    return (
      <>
        <Choice
          type="checkbox"
          label={label}
          checked={Boolean(value)}
          onChange={({ target }) => onChange(target.checked ? blankDraft(fields) : null)}
        />
        {Boolean(value) && (
          <Entries
            {...{ fields, field, onChange }}
            path={`${path}.`}
            draft={value as CatalogueItem}
          />
        )}
      </>
    );
  }

  const named = field(path);
  // The import's words for these are about a file.
  const isNumber = NUMBER.test(textOf(value).trim());
  const plainly =
    (kind === 'number' && !isNumber && 'Please enter a number') ||
    (options && !value && 'Please choose one');
  const control = {
    ...named,
    error: named.error && (plainly || named.error),
    ...{ label, hint, isOptional },
    value: textOf(value),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (kind === 'prose') return <TextArea {...control} />;
  if (options) {
    return (
      <SelectField {...control}>
        <option value="" disabled>
          Choose
        </option>
        {Object.entries(options).map(([code, text]) => (
          <option key={code} value={code}>
            {text}
          </option>
        ))}
      </SelectField>
    );
  }
  return (
    <TextField
      {...control}
      autoComplete="off"
      type={kind === 'time' || kind === 'color' ? kind : 'text'}
      inputMode={kind === 'number' ? 'decimal' : undefined}
    />
  );
}

interface EntriesProps extends Pick<EntryProps, 'path' | 'field'> {
  fields: FieldSpec[];
  draft: CatalogueItem;
  onChange: (draft: CatalogueItem) => void;
}

export function Entries({ fields, path, draft, field, onChange }: EntriesProps): ReactNode {
  return fields.map((spec) => (
    <Entry
      key={spec.name}
      {...{ spec, field }}
      path={path + spec.name}
      value={draft[spec.name]}
      onChange={(value) => onChange({ ...draft, [spec.name]: value })}
    />
  ));
}
