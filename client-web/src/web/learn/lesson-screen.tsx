// One lesson: its chapter of the tale, then its steps.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say, type Lesson } from '../../core/learn/lesson';
import { LESSONS } from '../../core/learn/lessons';
import { markDone } from '../../core/learn/progress';
import { learnStrings } from '../../core/learn/strings';
import { useLanguage, useTexts } from '../hooks';
import { device } from '../local/device';
import { loadEngine } from '../local/load-engine';
import { WithEngine } from '../local/with-engine';
import { navigate } from '../router';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { ExerciseScreen } from './exercise-screen';
import { Landscape } from './landscape';

export function LessonScreen({ lesson }: { lesson: Lesson }): JSX.Element {
  const t = useTexts(learnStrings);
  const language = useLanguage();
  const [index, setIndex] = useState(-1);
  // It loads while the tale is read; the first step reports any failure.
  useEffect(() => void loadEngine().catch(() => undefined), []);
  const number = LESSONS.indexOf(lesson) + 1;
  const title = say(lesson.title, language);
  const step = lesson.steps[index];
  if (!step) {
    return (
      <Page title={title} subtitle={say(lesson.words, language)} back="/learn">
        <div class="learn-tale card">
          <Landscape share={number / LESSONS.length} />
          <p>{say(lesson.tale, language)}</p>
        </div>
        <Button kind="primary" onClick={() => setIndex(0)}>
          {t.begin}
        </Button>
      </Page>
    );
  }
  const last = index === lesson.steps.length - 1;
  const following = LESSONS[number];
  return (
    <WithEngine title={title} back="/learn">
      {(engine) => (
        <ExerciseScreen
          engine={engine}
          title={title}
          subtitle={t.stepOf(index + 1, lesson.steps.length)}
          back="/learn"
          task={step}
          text={say(step.text, language)}
          praise={step.praise && say(step.praise, language)}
          nextLabel={!last ? t.next : following ? t.nextLesson : t.puzzles}
          onSolved={() => last && markDone(device.progress, 'lessons', lesson.id)}
          onNext={() =>
            last ? navigate(following ? `/learn/${following.id}` : '/puzzles') : setIndex(index + 1)
          }
        />
      )}
    </WithEngine>
  );
}
