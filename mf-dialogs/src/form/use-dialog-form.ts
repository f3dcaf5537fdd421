import { ApiError, describeFailure } from '@gangway/shared/platform';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type SubmitEvent } from 'react';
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
  schema: z.ZodMiniType<Values, Values>;
  defaults: DefaultValues<Values>;
  /** What it throws is shown in the form, beside the field that the server names if there is one. */
  send: (values: Values) => Promise<void>;
}

export interface Submission {
  submit: (event: SubmitEvent) => void;
  isSending: boolean;
  isInvalid: boolean;
  failure: string | undefined;
}

export interface DialogForm<Values extends FieldValues> extends Submission {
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
  const { errors, isSubmitting } = fields.formState;
  const [failure, setFailure] = useState<string>();
  const errorOf = (name: Path<Values>) =>
    get<object, FieldError | undefined>(errors, name)?.message;

  async function sendOrExplain(values: Values) {
    try {
      await send(values);
    } catch (error) {
      const field = error instanceof ApiError ? error.details[0]?.field : undefined;
      const message = describeFailure(error);
      if (!field || !(field in values)) return setFailure(message);
      fields.setError(field as Path<Values>, { message }, { shouldFocus: true });
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isSubmitting) return;
    setFailure(undefined);
    const controls = [...event.currentTarget.querySelectorAll<HTMLInputElement>('[name]')];
    void fields.handleSubmit(sendOrExplain, (found) => {
      controls.find(({ name }) => get(found, name))?.focus();
    })(event);
  }

  return {
    fields,
    submit,
    failure,
    errorOf,
    isSending: isSubmitting,
    isInvalid: Object.keys(errors).length > 0,
    bind: (name) => ({ ...fields.register(name), error: errorOf(name), required: true }),
  };
}
