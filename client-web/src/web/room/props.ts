// What the parts of a room's screen are given.
import type { RoomClient } from '../../core/room/client';
import type { LiveModel } from '../../core/room/model';

export interface RoomProps {
  client: RoomClient;
  model: LiveModel;
}

export interface RoomSheetProps extends RoomProps {
  onClose: () => void;
}
