// Picks a rule for one screen, and leaves the remembered one alone.
import type { JSX } from 'preact';
import { RULES, type Rule } from '../../core/protocol';
import { setupStrings } from '../../core/setup/strings';
import { ruleName } from '../../core/strings/words';
import { useLanguage, useTexts } from '../hooks';
import { Segmented } from '../ui/fields';

export function RulePicker(props: { value: Rule; onChange: (rule: Rule) => void }): JSX.Element {
  const language = useLanguage();
  const options = RULES.map((value) => ({ value, label: ruleName(value, language) }));
  return <Segmented hideLabel label={useTexts(setupStrings).rule} options={options} {...props} />;
}
