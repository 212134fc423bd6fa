import type { RoomClient } from '../../core/room/client';
import type { LiveModel } from '../../core/room/model';

/** What each part of a room's screen is given. */
export interface RoomProps {
  client: RoomClient;
  model: LiveModel;
}

export interface RoomSheetProps extends RoomProps {
  onClose: () => void;
}
