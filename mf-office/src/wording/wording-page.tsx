import { callApi } from '@gangway/shared/client';
import {
  createOverrideCall,
  deleteOverrideByPostCall,
  listBrandsCall,
  listTemplatesCall,
  previewWordingCall,
  replaceOverrideCall,
  testWordingCall,
  type ListedTemplate,
  type WordingPreview,
} from '@gangway/shared/contract';
import { LANGUAGES, LANGUAGE_CODES, languageAmong, type Language } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Badge, Card, SelectField, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from '../catalogue/catalogue.module.css';
import { ActionButton } from '../common/action-button';
import { ConfirmDialog } from '../common/confirm-dialog';
import { FormDialog } from '../common/form';
import { Heading } from '../common/heading';
import { Item, Items } from '../common/items';
import { Loaded } from '../common/loaded';
import { Opener } from '../common/opener';
import { useOfficeQuery } from '../common/queries';
import { Row } from '../common/row';
import { Detail } from '../common/table';
import { TextArea } from '../common/text-area';
import { useOfficeForm } from '../common/use-office-form';
import { useSearchParams } from '../common/use-search-params';

/** For the mails whose slug says too little. */
const NAMES: Record<string, string> = {
  'passenger-booking-link-pop': 'Invitation from a lead',
  'passenger-booking-link': "A guest's link to their place",
  'payment-notification': 'Payment receipt',
  'payment-information': 'Bank details',
  'deposit-received-offer-discount': 'Deposit received, with an offer',
  'details-missing': 'Details missing, to the lead',
  'passenger-details-missing': 'Details missing, to a guest',
  predeparture: 'Getting ready',
  'week-predeparture': 'The last week',
  'agent-login-invitation': 'Invitation to staff',
  'extra-services-confirmation': 'Ticket for an extra',
  'canary-ended': 'A trial release has ended',
};

const inWords = (slug: string) =>
  NAMES[slug] ?? slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' ');

/** A blank line starts a paragraph, as anyone who writes a mail expects. */
function inParagraphs(text: string): string {
  const hasBlock = (part: string) => /<\/?(p|ul|ol|li|h\d|div)\b/i.test(part);
  return text
    .split(/\n\s*\n/)
    .map((part) => (hasBlock(part) ? part : `<p>${part}</p>`))
    .join('\n');
}

const bringIntoView = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: 'nearest' });

/** Whom a wording is for. With no language it is the default, for readers who have none in theirs. */
interface Audience {
  productId: number | null;
  language: Language | undefined;
}

const isOverrideFor = (template: ListedTemplate, { productId, language }: Audience) =>
  template.id !== null && template.productId === productId && template.language === language;

interface EditorProps {
  /** The wording that is sent today. */
  template: ListedTemplate;
  audience: Audience;
  onClose: () => void;
}

function Editor({ audience, onClose, ...props }: EditorProps) {
  // As the form showed it, whatever arrives while it is open.
  const [template] = useState(props.template);
  const [wording, setWording] = useState({ subject: template.subject, html: template.html });
  const [preview, setPreview] = useState<WordingPreview>();
  const body = {
    ...wording,
    html: inParagraphs(wording.html),
    templateSlug: template.templateSlug,
    ...audience,
  };
  const id = isOverrideFor(template, audience) ? template.id : null;

  const form = useOfficeForm(async () => {
    const replaces = { subject: template.subject, html: template.html };
    if (id === null) await callApi(createOverrideCall, { body });
    else await callApi(replaceOverrideCall, { params: { id }, body: { ...body, replaces } });
    toast.success('The wording is saved');
    onClose();
  });
  const entry = (name: keyof typeof wording) => ({
    ...form.field(name),
    value: wording[name],
    onChange({ target }: { target: { value: string } }) {
      setWording({ ...wording, [name]: target.value });
      setPreview(undefined);
    },
  });

  return (
    <FormDialog
      title={
        inWords(template.templateSlug) +
        (audience.language ? ` (${LANGUAGES[audience.language]})` : '')
      }
      submitLabel="Save"
      form={form}
      onClose={onClose}
    >
      <TextField {...entry('subject')} label="Subject" autoComplete="off" />
      <TextArea
        {...entry('html')}
        label="Text"
        rows={10}
        hint="A blank line starts a paragraph. Simple HTML works too. What stands between {{#name}} and {{/name}} shows only if there is a name."
      />
      <p>
        <Detail>
          Placeholders: {template.placeholders.map((name) => `{{${name}}}`).join(' ')}
        </Detail>
      </p>
      <Row>
        <ActionButton
          label="Preview"
          act={async () => setPreview((await callApi(previewWordingCall, { body })).data)}
        />
        <ActionButton
          label="Send me a test"
          done="The test is on its way to you"
          act={() => callApi(testWordingCall, { body })}
        />
      </Row>
      {preview && (
        <section ref={bringIntoView} className={styles.letter} aria-label="Preview">
          <h3>{preview.subject}</h3>
          {/* The server has cleaned it. */}
          <div dangerouslySetInnerHTML={{ __html: preview.html }} />
        </section>
      )}
    </FormDialog>
  );
}

function Wording({ template, audience }: Omit<EditorProps, 'onClose'>) {
  const name = inWords(template.templateSlug);
  const id = isOverrideFor(template, audience) ? template.id : null;
  const actions = (
    <>
      {id !== null && (
        <Opener look="plain" label="Reset" name={`Reset ${name}`}>
          {(onClose) => (
            <ConfirmDialog
              title={`Reset ${name}?`}
              submitLabel="Reset"
              done="The wording is reset"
              onClose={onClose}
              act={() => callApi(deleteOverrideByPostCall, { params: { id } })}
            >
              <p>Your wording is deleted, and the usual one is sent again.</p>
            </ConfirmDialog>
          )}
        </Opener>
      )}
      <Opener look="plain" label="Edit" name={`Edit ${name}`}>
        {(onClose) => <Editor {...{ template, audience, onClose }} />}
      </Opener>
    </>
  );
  return (
    <Item detail={template.subject} actions={actions}>
      <strong>{name}</strong> {id !== null && <Badge tone="info">Your wording</Badge>}
      {audience.language && template.id !== null && !template.language && (
        <Badge tone="warning">Your default wording</Badge>
      )}
    </Item>
  );
}

/** For each mail, the wording that the server would choose. */
function inForce(templates: ListedTemplate[], { productId, language }: Audience): ListedTemplate[] {
  const overrides = [language, undefined].flatMap((language) =>
    [productId, null].flatMap((productId) =>
      templates.filter((one) => isOverrideFor(one, { productId, language })),
    ),
  );
  return templates
    .filter(({ id }) => id === null)
    .map((usual) => overrides.find((one) => one.templateSlug === usual.templateSlug) ?? usual);
}

function Mails({ audience }: { audience: Audience }) {
  const query = useOfficeQuery(listTemplatesCall, { query: { language: audience.language } });
  return (
    <Loaded query={query}>
      {(templates) => (
        <Items label="Mails">
          {inForce(templates, audience).map((template) => (
            <Wording key={template.templateSlug} {...{ template, audience }} />
          ))}
        </Items>
      )}
    </Loaded>
  );
}

export function WordingPage(): ReactNode {
  const [params, change] = useSearchParams();
  const productId = Number(params.get('brand')) || null;
  const language = languageAmong([params.get('language')]);
  const brands = useOfficeQuery(listBrandsCall).data ?? [];
  return (
    <Card>
      <Heading title="Mail wording" />
      <SelectField
        label="For"
        value={productId ?? ''}
        onChange={({ target }) => change({ brand: target.value })}
      >
        <option value="">All brands</option>
        {brands.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Language"
        hint="Your default wording goes to every guest whose language has no wording of yours. Write a German one too, or German readers get the default as you wrote it."
        value={language ?? ''}
        onChange={({ target }) => change({ language: target.value })}
      >
        <option value="">Default</option>
        {LANGUAGE_CODES.map((code) => (
          <option key={code} value={code}>
            {LANGUAGES[code]}
          </option>
        ))}
      </SelectField>
      {/* Keyed, or the last language's wording could be edited while this one's loads. */}
      <Mails key={language} audience={{ productId, language }} />
    </Card>
  );
}
