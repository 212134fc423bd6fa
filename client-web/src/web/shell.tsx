// Shows the page for the current address.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonStrings } from '../core/strings/common';
import { useLanguage, useStore, useTexts } from './hooks';
import { address, matchPath } from './router';
import { ROUTES } from './routes';
import { Notice } from './ui/notice';
import { Page } from './ui/page';
import { Toasts } from './ui/toast';

function CurrentPage(): JSX.Element {
  const t = useTexts(commonStrings);
  useStore(address);
  for (const [patterns, Component] of ROUTES) {
    const params = patterns.map((pattern) => matchPath(pattern, location.pathname)).find(Boolean);
    if (params) return <Component params={params} query={new URLSearchParams(location.search)} />;
  }
  return (
    <Page title={t.appName} back="/">
      <Notice text={t.notFound} />
    </Page>
  );
}

export function Shell(): JSX.Element {
  const language = useLanguage();
  useLayoutEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
  }, [language]);
  return (
    <>
      <CurrentPage />
      <Toasts />
    </>
  );
}
