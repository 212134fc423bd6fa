// The screen for each place that `navigate` can name.
import type { Place } from '../navigation';
import { open } from '../ui/stage';
import { lobbyScreen } from './lobby';
import { openLocalGame } from './local-game';
import { enterRoom } from './room';

export function openPlace(place: Place): void {
  switch (place.to) {
    case 'room':
      return enterRoom(place.entry);
    case 'lobby':
      return open(lobbyScreen());
    case 'local-game':
      return openLocalGame(place.mode);
  }
}
