// Form controls. All are native inputs underneath, so keyboards and screen readers know them.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon';

export interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: string }[];
  onChange: (value: T) => void;
  /** A line of explanation below. */
  note?: string;
}

export function Segmented<T>(props: ChoiceProps<T> & { hideLabel?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'sr-only' : 'label'}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label }) => (
          <label key={label} class={value === props.value ? 'selected' : ''}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

export function Select<T>({ label, value, options, onChange, note }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div class="field">
      <div class="select">
        <label for={id}>{label}</label>
        <select
          id={id}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </div>
      {note && <p class="note">{note}</p>}
    </div>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  note?: string;
}

export function Toggle({ label, checked, onChange, note }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {label}
        {note && <span class="note">{note}</span>}
      </span>
      <input type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
      <i />
    </label>
  );
}

type TextFieldProps = Pick<
  JSX.InputHTMLAttributes,
  'autocomplete' | 'autofocus' | 'inputMode' | 'maxLength' | 'minLength' | 'placeholder' | 'required'
> & {
  label: string;
  value: string;
  onInput: (value: string) => void;
  type?: 'text' | 'password';
  class?: string;
};

export function TextField({ label, onInput, type = 'text', ...rest }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input type={type} {...rest} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}
