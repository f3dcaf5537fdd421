import { sendNoticeCall, TRANSLATED_LANGUAGES, type FlotillaBoat } from '@gangway/shared/contract';
import { counted, type Language } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Notice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Item, Items } from '../common/items';
import { languageName } from '../common/language-name';
import { TextArea } from '../common/text-area';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { BoatChoice } from './boat-choice';

function Recipients({ boats }: { boats: FlotillaBoat[] }) {
  const people = [
    ...new Map(
      boats.flatMap(({ recipients }) => recipients).map((one) => [one.email, one]),
    ).values(),
  ];
  const unreached = boats.reduce((sum, { withoutAddress }) => sum + withoutAddress, 0);
  return (
    <>
      <h3>It goes to {counted(people.length, 'guest')}</h3>
      <Items label="Recipients">
        {people.map(({ name, email, reference }) => (
          <Item key={email} detail={`${email} · ${reference}`}>
            {name}
          </Item>
        ))}
      </Items>
      {unreached > 0 && (
        <Notice tone="info">
          {counted(unreached, 'passenger')} with no invitation will hear only through their lead.
        </Notice>
      )}
    </>
  );
}

function TranslationFields({ language }: { language: Language }) {
  const name = languageName(language);
  return (
    <>
      <TextField
        name={`translations.${language}.subject`}
        label={`Subject in ${name}`}
        lang={language}
        autoComplete="off"
        isOptional
      />
      <TextArea
        name={`translations.${language}.text`}
        label={`Notice in ${name}`}
        lang={language}
        hint={`Leave both empty, and guests who read ${name} get the notice above.`}
        isOptional
      />
    </>
  );
}

function translationsIn(entries: FormData) {
  const given = TRANSLATED_LANGUAGES.flatMap((language) => {
    const subject = textIn(entries, `translations.${language}.subject`);
    const text = textIn(entries, `translations.${language}.text`);
    return subject || text ? [[language, { subject, text }] as const] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

export function NoticeDialog({
  id,
  flotilla,
  onClose,
}: {
  id: number;
  flotilla: FlotillaBoat[];
  onClose: () => void;
}): ReactNode {
  const [chosen, setChosen] = useState([id]);
  const post = useIdempotentPost(sendNoticeCall, undefined, 'Close this to see it.');
  const form = useOfficeForm(async (entries) => {
    const { data } = await post({
      departures: chosen,
      subject: textIn(entries, 'subject'),
      text: textIn(entries, 'text'),
      translations: translationsIn(entries),
    });
    toast.success(`The notice is on its way to ${counted(data.recipients, 'guest')}`);
    onClose();
  });
  return (
    <FormDialog title="Send a notice" submitLabel="Send notice" form={form} onClose={onClose}>
      <BoatChoice {...{ flotilla, chosen }} fixed={id} onChange={setChosen} />
      <TextField {...form.field('subject')} label="Subject" autoComplete="off" />
      <TextArea
        {...form.field('text')}
        label="Notice"
        rows={6}
        hint="It is mailed once, and pinned on their trip home."
      />
      {TRANSLATED_LANGUAGES.map((language) => (
        <TranslationFields key={language} language={language} />
      ))}
      <Recipients boats={flotilla.filter((boat) => chosen.includes(boat.id))} />
    </FormDialog>
  );
}
