import { callApi } from '@gangway/shared/client';
import { addNoteCall, removeNoteCall, type OfficeBooking } from '@gangway/shared/contract';
import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../common/confirm-dialog';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Instant } from '../common/instant';
import { Item, Items } from '../common/items';
import { Opener } from '../common/opener';
import { Row } from '../common/row';
import { TextArea } from '../common/text-area';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';

function NoteDialog({ reference, onClose }: { reference: string; onClose: () => void }) {
  const post = useIdempotentPost(addNoteCall, { reference }, 'Close this to see it.');
  const form = useOfficeForm(async (entries) => {
    await post({ text: textIn(entries, 'text') });
    onClose();
  });
  return (
    <FormDialog title="Add a note" submitLabel="Add note" form={form} onClose={onClose}>
      <TextArea
        {...form.field('text')}
        label="Note"
        hint="All staff see it, and guests do not. Keep passports out of it."
      />
    </FormDialog>
  );
}

export function NotesCard({ reference, notes = [] }: OfficeBooking): ReactNode {
  return (
    <Card title="Notes">
      {notes.length > 0 && (
        <Items>
          {notes.map(({ id, author, at, text }) => (
            <Item
              key={id}
              detail={
                <>
                  {author}, <Instant at={at} />
                </>
              }
              actions={
                <Opener label="Remove" name={`Remove the note by ${author}`} look="plain">
                  {(onClose) => (
                    <ConfirmDialog
                      title="Remove this note?"
                      submitLabel="Remove"
                      done="The note is removed"
                      onClose={onClose}
                      act={() => callApi(removeNoteCall, { params: { reference }, body: { id } })}
                    >
                      <p>{text}</p>
                    </ConfirmDialog>
                  )}
                </Opener>
              }
            >
              {text}
            </Item>
          ))}
        </Items>
      )}
      <Row>
        <Opener label="Add a note">
          {(onClose) => <NoteDialog {...{ reference, onClose }} />}
        </Opener>
      </Row>
    </Card>
  );
}
