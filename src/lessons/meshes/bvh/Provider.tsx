import type { ReactNode } from "react";
import { childrenOf, isLeaf, rootOf } from "../../../explain/routines/tree.ts";
import type { TriangleMesh } from "../../../geometry/index.ts";
import type { ProviderProps } from "../../frame/index.ts";
import { ModelStore } from "../own-model/ModelStore.ts";
import { OwnModelProvider } from "../own-model/OwnModel.tsx";
import type { Pause } from "../pacing.ts";
import { DEEPEST } from "./cases.ts";

/** A node is split when it is first opened, which in a large model would stall a drag. */
async function splitTopLevels(model: TriangleMesh, pause: Pause): Promise<void> {
  let nodes = [rootOf(model)];
  for (let level = 0; level < DEEPEST; level++) {
    const branches = nodes.filter((node) => !isLeaf(node));
    nodes = [];
    for (const [i, node] of branches.entries()) {
      await pause((level + i / branches.length) / DEEPEST);
      nodes.push(...childrenOf(model, node));
    }
  }
}

const STORE = new ModelStore(splitTopLevels);

export function Provider(props: ProviderProps): ReactNode {
  return <OwnModelProvider {...props} store={STORE} />;
}
