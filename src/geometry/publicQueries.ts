import { closestPoint as closestPointAlone } from "./closestPoint.ts";
import { contact as contactAlone } from "./contact/contact.ts";
import { intersects as intersectsAlone, pairTest as pairTestAlone } from "./intersects.ts";
import { interval as intervalAlone, overlapOnAxis as overlapOnAxisAlone } from "./interval.ts";
import { manifold as manifoldAlone } from "./manifold/manifold.ts";
import { including } from "./posed/included.ts";
import { queries } from "./posed/queries.ts";
import { rays } from "./posed/rays.ts";
import { raycast as raycastAlone } from "./raycast/raycast.ts";
import { separatingAxes as separatingAxesAlone } from "./separatingAxes.ts";
import { support as supportAlone } from "./support.ts";
import { sweep as sweepAlone } from "./sweep/sweep.ts";

// A hull or a mesh may come from JSON, with no constructor in the program, so each query brings in what they need.

export const closestPoint = /* @__PURE__ */ including({ queries }, closestPointAlone);
export const contact = /* @__PURE__ */ including({ queries }, contactAlone);
export const interval = /* @__PURE__ */ including({ queries }, intervalAlone);
export const intersects = /* @__PURE__ */ including({ queries }, intersectsAlone);
export const manifold = /* @__PURE__ */ including({ queries }, manifoldAlone);
export const overlapOnAxis = /* @__PURE__ */ including({ queries }, overlapOnAxisAlone);
export const pairTest = /* @__PURE__ */ including({ queries }, pairTestAlone);
export const raycast = /* @__PURE__ */ including({ queries, rays }, raycastAlone);
export const separatingAxes = /* @__PURE__ */ including({ queries }, separatingAxesAlone);
export const support = /* @__PURE__ */ including({ queries }, supportAlone);
export const sweep = /* @__PURE__ */ including({ queries }, sweepAlone);
