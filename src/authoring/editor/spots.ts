// Former names, which test/access/families.ts still imports.
export { nodesIn as spotsIn, variantOf as kindOf } from "../../util/walk.ts";
export { itemRoot as rootOf } from "../check/catalog.ts";
