import { type Handlers, only } from "../(_lib)/context.ts";
import { openApiDocument } from "../(_lib)/openapi.ts";

export const handler: Handlers = only({ GET: () => Response.json(openApiDocument()) });
