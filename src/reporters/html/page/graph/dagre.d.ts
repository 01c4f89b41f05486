// The part of dagre that is used. Its own declarations import without file extensions, which NodeNext cannot follow.
declare module '@dagrejs/dagre' {
  export interface Point {
    x: number;
    y: number;
  }

  export interface Size {
    width: number;
    height: number;
  }

  /** `layout` adds the centre. */
  export type NodeLabel = Size & Partial<Point>;
  export type EdgeLabel = Partial<Size & Point & { labelpos: 'c'; points: Point[] }>;
  type Spacing = Record<'nodesep' | 'edgesep' | 'ranksep' | 'marginx' | 'marginy', number>;

  export class Graph {
    constructor(options: { multigraph: boolean });
    setGraph(label: Spacing & { rankdir: 'LR' }): void;
    setNode(key: string, label: NodeLabel): void;
    setEdge(from: string, to: string, label: EdgeLabel, name: string): void;
    graph(): Partial<Size>;
    node(key: string): NodeLabel;
    edge(from: string, to: string, name: string): EdgeLabel;
  }

  export function layout(graph: Graph, options: { disableOptimalOrderHeuristic: boolean }): void;
}
