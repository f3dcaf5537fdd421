import type { FlotillaBoat } from '@gangway/shared/contract';
import { Choice, FieldGroup } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

interface BoatChoiceProps {
  flotilla: FlotillaBoat[];
  chosen: number[];
  /** One that cannot be left out. */
  fixed?: number;
  onChange: (ids: number[]) => void;
}

/** Which of the boats that sail the same route on the same day are meant. */
export function BoatChoice({ flotilla, chosen, fixed, onChange }: BoatChoiceProps): ReactNode {
  if (flotilla.length < 2) return null;
  const isWhole = flotilla.every(({ id }) => chosen.includes(id));
  return (
    <FieldGroup label="Boats">
      <Choice
        type="checkbox"
        label="The whole flotilla"
        checked={isWhole}
        onChange={() =>
          onChange(flotilla.map(({ id }) => id).filter((id) => !isWhole || id === fixed))
        }
      />
      {flotilla.map(({ id, boat }) => (
        <Choice
          key={id}
          type="checkbox"
          label={boat ?? 'No boat named'}
          disabled={id === fixed}
          checked={chosen.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
          }
        />
      ))}
    </FieldGroup>
  );
}
