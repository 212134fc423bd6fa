// /learn lists the lessons and /learn/ID is one; /puzzles lists the puzzles and /puzzles/NUMBER is one.

import type { JSX } from 'preact';
import { say } from '../../core/learn/lesson';
import { LESSONS } from '../../core/learn/lessons';
import { PUZZLES, solvedCount } from '../../core/learn/puzzles';
import { learnStrings } from '../../core/learn/strings';
import { useLanguage, useStore, useTexts } from '../hooks';
import { device } from '../local/device';
import { Entry } from '../local/entry';
import type { PageProps } from '../router';
import { Icon } from '../ui/icon';
import { Page } from '../ui/page';
import { Landscape } from './landscape';
import './learn.css';
import { LessonScreen } from './lesson-screen';
import { PuzzleList, PuzzleScreen } from './puzzle-screens';

function Contents(): JSX.Element {
  const t = useTexts(learnStrings);
  const language = useLanguage();
  const progress = useStore(device.progress);
  const done = LESSONS.filter(({ id }) => progress.lessons.includes(id));
  return (
    <Page title={t.title} back="/">
      <div class="learn-tale card">
        <Landscape share={done.length / LESSONS.length} />
        <div>
          <h2>{t.taleTitle}</h2>
          <p class="note">{t.taleNote}</p>
        </div>
      </div>
      <Entry
        href="/puzzles"
        badge={<Icon name="trophy" />}
        title={t.puzzles}
        note={t.solvedCount(solvedCount(progress), PUZZLES.length)}
      />
      <section>
        <h2 class="label">{t.lessons}</h2>
        <div class="play-list">
          {LESSONS.map((lesson, i) => (
            <Entry
              key={lesson.id}
              href={`/learn/${lesson.id}`}
              badge={i + 1}
              title={say(lesson.title, language)}
              note={say(lesson.words, language)}
              done={done.includes(lesson) && t.done}
            />
          ))}
        </div>
      </section>
    </Page>
  );
}

export default function LearnPage({ params: { rest } }: PageProps): JSX.Element {
  if (location.pathname.startsWith('/puzzles')) {
    const puzzle = PUZZLES[Number(rest) - 1];
    return puzzle ? <PuzzleScreen puzzle={puzzle} /> : <PuzzleList />;
  }
  const lesson = LESSONS.find(({ id }) => id === rest);
  return lesson ? <LessonScreen key={lesson.id} lesson={lesson} /> : <Contents />;
}
