import './graph.css';

import type { Edge, EdgeProps } from '@xyflow/react';
import type { ComponentProps } from 'react';

import type { Route } from './routes';

export function TransitionLine({ route, ...rest }: { route: Route } & ComponentProps<'g'>) {
  return (
    <g className="transition" {...rest}>
      <path className="transition-reach" d={route.line} />
      <path className="transition-line" d={route.line} />
      <path className="transition-arrow" d={route.arrow} />
    </g>
  );
}

export function TransitionEdge({ data }: EdgeProps<Edge<{ route: Route; tip: string }>>) {
  return data && <TransitionLine route={data.route} data-tip={data.tip} />;
}
