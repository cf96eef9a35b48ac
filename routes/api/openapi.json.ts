import { type Handlers, only } from "../../server/context.ts";
import { openApiDocument } from "../../protocol/openapi.ts";

export const handler: Handlers = only({ GET: () => Response.json(openApiDocument()) });
