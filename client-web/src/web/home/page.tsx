import type { JSX } from 'preact';
import { commonStrings } from '../../core/strings/common';
import { useTexts } from '../hooks';
import { Page } from '../ui/page';

export function HomePage(): JSX.Element {
  return <Page title={useTexts(commonStrings).appName} />;
}
