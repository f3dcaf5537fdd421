import { api, describeFailure, toast } from '@gangway/shared/platform';

/** Never throws: answers that cannot be saved must not keep a guest from their booking. */
export async function handIn(path: string, answers: object, thanks: string): Promise<void> {
  try {
    await api.post(path, answers);
    toast.success(thanks);
  } catch (error) {
    toast.error(describeFailure(error));
  }
}
