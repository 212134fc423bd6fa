// The notice about a room that is not on screen. It lies over the title bar, and so never over a board.
import type { JSX } from 'preact';
import { noticeText } from '../../core/hub/notices';
import { entryPath } from '../../core/room/entry';
import { commonStrings } from '../../core/strings/common';
import { app } from '../app';
import { useLanguage, useStore, useTexts } from '../hooks';
import { navigate } from '../router';
import { IconButton } from './button';
import './room-notice.css';

export function RoomNotice(): JSX.Element | null {
  const t = useTexts(commonStrings);
  const language = useLanguage();
  const notice = useStore(app.notices.shown);
  if (!notice) return null;
  const { title, detail } = noticeText(notice, language);
  return (
    <div class="room-notice">
      <button
        type="button"
        class="grow"
        onClick={() => app.notices.follow((entry) => navigate(entryPath(entry)))}
      >
        <b class="clip">{title}</b>
        <span class="clip">{detail}</span>
      </button>
      <IconButton icon="close" label={t.dismiss} onClick={() => app.notices.dismiss()} />
    </div>
  );
}
