import { openApiDocument } from "../../protocol/openapi.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";

let document: object | undefined;

export const handler: Handlers = only({
  GET() {
    document ??= openApiDocument();
    return Response.json(document);
  },
});
