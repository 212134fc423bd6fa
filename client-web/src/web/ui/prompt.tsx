// What is happening at a table, and what the player is asked to do.
import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from '../../core/room/prompt-view';

interface PromptProps {
  title: string;
  detail?: string;
  /** Shown after `detail`, and not announced each time that it changes. */
  countdown?: string;
  tone?: Tone;
  /** The buttons are many and short. */
  joined?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Prompt({
  title,
  detail,
  countdown,
  tone = 'calm',
  joined,
  children,
}: PromptProps): JSX.Element {
  return (
    <section class={`prompt ${tone}`}>
      <div role="status">
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
      </div>
      {countdown && <p>{countdown}</p>}
      <div class={joined ? 'prompt-choices joined' : 'prompt-choices'}>{children}</div>
    </section>
  );
}
