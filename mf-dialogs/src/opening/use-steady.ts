import { useState } from 'react';

/**
 * Follows `latest`, such as into another language, for as long as its shape is the one that the
 * dialog opened with. So a reload cannot move a question from under its answer.
 */
export function useSteady<T>(latest: T, shapeOf: (value: T) => unknown): T {
  const [opened] = useState(latest);
  return JSON.stringify(shapeOf(latest)) === JSON.stringify(shapeOf(opened)) ? latest : opened;
}
