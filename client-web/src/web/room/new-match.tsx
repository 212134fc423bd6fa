// Leads from a quick match that is over to the next one.
import type { JSX } from 'preact';
import { offersNewMatch } from '../../core/room/seating-view';
import { roomStrings } from '../../core/room/strings';
import { useTexts } from '../hooks';
import { Button } from '../ui/button';
import type { RoomProps } from './props';

export function NewMatch({ model }: Pick<RoomProps, 'model'>): JSX.Element | null {
  const t = useTexts(roomStrings);
  return offersNewMatch(model) ? (
    <Button kind="primary" icon="bolt" href="/lobby">
      {t.newMatch}
    </Button>
  ) : null;
}
