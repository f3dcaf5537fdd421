import { callApi } from '@gangway/shared/client';
import { messages, sendMessageCall } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, inLanguage, normaliseLines, t } from '@gangway/shared/domain';
import { drafts, toast, useDialog, useSummary } from '@gangway/shared/platform';
import { Dialog, Field } from '@gangway/shared/ui';
import type { ReactNode, SyntheticEvent } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import styles from './contact-dialog.module.css';
import { Aside } from './form/aside';
import { Form } from './form/form';
import { fitsAField } from './form/rules';
import { useDialogForm } from './form/use-dialog-form';

const schema = inLanguage('en', () =>
  z.object({
    message: z
      .string()
      .check(z.overwrite(normaliseLines), z.minLength(1, messages.writeYourMessage), fitsAField),
  }),
);

export default function ContactDialog(): ReactNode {
  const { close } = useDialog();
  const { booking } = useSummary();
  const draftKey = `contact:${booking.id}`;
  const draft = drafts.read(draftKey);
  const form = useDialogForm({
    schema,
    defaults: { message: typeof draft === 'string' ? draft : '' },
    async send({ message }) {
      await callApi(sendMessageCall, { body: { bookingId: booking.id, message } });
      toast.success(messages.messageSent);
      discardAndClose();
    },
  });
  const { length } = useWatch({ control: form.fields.control, name: 'message' });
  const { error, ...textarea } = form.bind('message');

  // Kept through Back, a reload or a forced sign-out, but sent only by its button.
  function keep({ currentTarget: { value } }: SyntheticEvent<HTMLTextAreaElement>) {
    if (value.trim()) drafts.write(draftKey, value);
    else drafts.discard(draftKey);
  }

  function discardAndClose() {
    drafts.discard(draftKey);
    close();
  }

  return (
    <Dialog title={t('Contact us')} onClose={close}>
      <Aside>
        {t('Your message goes to {brand} with your booking reference. We will reply by email.', {
          brand: booking.brand.name,
        })}
      </Aside>
      <Form form={form} submitLabel={t('Send Message')} onCancel={discardAndClose}>
        {/* No maxLength, which would cut the end off a pasted message without a word. */}
        <Field
          label={t('Message')}
          className={styles.message}
          hint={t('{length} of {most} characters', { length, most: MAX_TEXT_LENGTH })}
          error={error}
        >
          {(control) => <textarea {...control} {...textarea} rows={6} onInput={keep} />}
        </Field>
      </Form>
    </Dialog>
  );
}
