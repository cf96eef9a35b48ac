import { openApiDocument } from "../../protocol/openapi.ts";
import { type Handlers, only } from "../../server/http/context.ts";

let document: object | undefined;

export const handler: Handlers = only({
  GET() {
    document ??= openApiDocument();
    return Response.json(document);
  },
});
