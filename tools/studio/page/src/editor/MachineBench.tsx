import { ReactFlowProvider } from '@xyflow/react';
import { useMemo } from 'react';

import { useStore } from '../store';
import { Canvas } from './canvas/Canvas';
import { CodePane } from './code/CodePane';
import { EditingContext } from './editing';
import { Inspector } from './inspector/Inspector';
import { Library } from './library/Library';
import { wordsOf } from './library/words';
import type { OpenMachine, Selection } from './OpenMachine';
import { elementOf } from './text/parts';
import { useReview } from './useReview';
import { Workbench, type BenchProps } from './Workbench';

const nothing: Selection = { part: null };

export function MachineBench(props: BenchProps<OpenMachine>) {
  const { project, open, active } = props;
  const snapshot = useStore(open.snapshot);
  const wanted = useStore(open.selection);
  const selection = wanted.part && !elementOf(snapshot.machine, wanted.part) ? nothing : wanted;
  const verdict = useReview(open, { path: snapshot.origin.path, text: snapshot.text });
  const words = useMemo(() => wordsOf(project), [project]);
  return (
    <EditingContext value={{ ...snapshot, open, selection, findings: verdict?.findings ?? [], project, words, active }}>
      <Workbench
        {...{ ...props, selection, verdict }}
        library={<Library />}
        canvas={(notice) => (
          <ReactFlowProvider>
            <Canvas notice={notice} />
          </ReactFlowProvider>
        )}
        code={<CodePane verdict={verdict} />}
        inspector={<Inspector />}
      />
    </EditingContext>
  );
}
