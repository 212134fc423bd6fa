// Confirms or cancels a ghost stone. It floats under the thumb, clear of the board, and shifts no layout.

import type { JSX } from 'preact';
import { boardStrings } from '../../core/board/strings';
import { useTexts } from '../hooks';

interface ConfirmBarProps {
  at: string;
  onConfirm: () => void;
  onCancel: () => void;
}

export function ConfirmBar({ at, onConfirm, onCancel }: ConfirmBarProps): JSX.Element {
  const texts = useTexts(boardStrings);
  return (
    <div class="board-confirm">
      <button type="button" onClick={onCancel}>
        {texts.cancel}
      </button>
      <button type="button" class="place" onClick={onConfirm}>
        {texts.place(at.toUpperCase())}
      </button>
    </div>
  );
}
