import { retell } from '@gangway/shared/domain';
import { ApiError, describeFailure } from '@gangway/shared/platform';
import { useSubmit, type Submission } from '@gangway/shared/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldError,
  type FieldValues,
  type Path,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import * as z from 'zod/mini';

// Otherwise zod tries `new Function`, which the content security policy reports.
z.config({ jitless: true });

interface FormOptions<Values extends FieldValues> {
  /** With its messages in English. */
  schema: z.ZodMiniType<Values, Values>;
  defaults: DefaultValues<Values>;
  /** What it throws is shown in the form, beside the field that the server names if there is one. */
  send: (values: Values) => Promise<void>;
}

export interface FormStatus extends Submission {
  isInvalid: boolean;
}

export interface DialogForm<Values extends FieldValues> extends FormStatus {
  fields: UseFormReturn<Values>;
  errorOf: (name: Path<Values>) => string | undefined;
  /** The props of a required field of the kit. */
  bind: (name: Path<Values>) => UseFormRegisterReturn & { error?: string; required: true };
}

/** A form that keeps quiet until it is submitted, and then focuses its first invalid field. */
export function useDialogForm<Values extends FieldValues>({
  schema,
  defaults,
  send,
}: FormOptions<Values>): DialogForm<Values> {
  const fields = useForm<Values>({
    resolver: zodResolver(schema),
    defaultValues: defaults,
    // It would go by the order in which fields were first shown, not their order on the page.
    shouldFocusError: false,
  });
  const { errors } = fields.formState;

  function errorOf(name: Path<Values>) {
    const message = get<object, FieldError | undefined>(errors, name)?.message;
    return message && retell(message);
  }

  async function sendOrExplain(values: Values) {
    try {
      await send(values);
    } catch (error) {
      const field = error instanceof ApiError ? error.details[0]?.field : undefined;
      if (!field || !(field in values)) throw error;
      const message = describeFailure(error);
      fields.setError(field as Path<Values>, { message }, { shouldFocus: true });
    }
  }

  const submission = useSubmit({ send: () => fields.handleSubmit(sendOrExplain)() });

  return {
    ...submission,
    fields,
    errorOf,
    isInvalid: Object.keys(errors).length > 0,
    bind: (name) => ({ ...fields.register(name), error: errorOf(name), required: true }),
  };
}
