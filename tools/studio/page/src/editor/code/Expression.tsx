import { classHighlighter, highlightCode } from '@lezer/highlight';
import { memo, type ReactNode } from 'react';

import { expressionLanguage } from './languages';

/** A call or a condition, coloured as it is in its field. */
export const Expression = memo(function Expression({ text }: { text: string }) {
  const pieces: ReactNode[] = [];
  const put = (code: string, classes: string) =>
    pieces.push(
      <span key={pieces.length} className={classes}>
        {code}
      </span>,
    );
  highlightCode(text, expressionLanguage.parser.parse(text), classHighlighter, put, () => put('\n', ''));
  return pieces;
});
