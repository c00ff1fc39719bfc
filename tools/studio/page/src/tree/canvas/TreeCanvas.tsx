import './treeCanvas.css';

import { ChevronRight, CornerLeftUp, ListTree, Plus, Scan, TriangleAlert, ZoomIn, ZoomOut } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';

import { useDocument } from '../../editor/documentContext';
import { Button, EmptyState } from '../../shell/controls';
import { newTree } from '../commands';
import { useTree } from '../treeEditing';
import { Branch } from './Branch';
import { useSheet } from './useSheet';
import { useTreeKeys } from './useTreeKeys';

function Trail() {
  const { open, file, tree, trail, stepOut } = useTree();
  return (
    <nav className="trail" aria-label="Trail">
      {trail.length > 0 && (
        <Button icon={CornerLeftUp} tip="Step out" keys="O" onClick={() => stepOut(trail.length - 1)} />
      )}
      {trail.map(({ within, path }, index) => (
        <Fragment key={index}>
          <button type="button" className="clipped" data-tip={path} onClick={() => stepOut(index)}>
            {within}
          </button>
          <ChevronRight size={13} className="faint" />
        </Fragment>
      ))}
      {file.trees.length > 0 && (
        <select
          className="field"
          aria-label="Tree"
          value={tree}
          onChange={({ target }) => open.arriveAt([Number(target.value)])}
        >
          {file.trees.map(({ id }, index) => (
            <option key={index} value={index}>
              {id}
            </option>
          ))}
        </select>
      )}
    </nav>
  );
}

/** `notice` floats over it. */
export function TreeCanvas({ notice }: { notice: ReactNode }) {
  const editing = useTree();
  const { file, tree } = editing;
  const { isBroken } = useDocument();
  const { pane, panning, zoom, zoomBy, fit } = useSheet(tree);
  useTreeKeys(fit);
  const shown = file.trees.at(tree);
  return (
    <section className="tree-canvas" aria-label="Graph">
      <header className="pane-bar" inert={isBroken}>
        <Trail />
        <Button icon={Plus} tip="New subtree" keys="N" onClick={() => newTree(editing)} />
        <span className="spacer" />
        <Button icon={ZoomOut} tip="Zoom out" onClick={() => zoomBy(1 / 1.2)} />
        <Button icon={ZoomIn} tip="Zoom in" onClick={() => zoomBy(1.2)} />
        <Button icon={Scan} tip="Fit to the view" keys="F" onClick={fit} />
      </header>
      <div className="canvas">
        <div ref={pane} className="tree-sheet" inert={isBroken} {...panning}>
          <ol style={{ zoom }}>{shown && <Branch key={tree} node={shown} place={[tree]} />}</ol>
        </div>
        {!shown && (
          <EmptyState icon={ListTree} title="This file holds no tree">
            Press + to add one.
          </EmptyState>
        )}
        {isBroken ? (
          <div className="notice floating" role="status">
            <TriangleAlert size={15} className="warning" />
            The XML cannot be read as a tree. Fix it below, or undo.
          </div>
        ) : (
          notice
        )}
      </div>
    </section>
  );
}
