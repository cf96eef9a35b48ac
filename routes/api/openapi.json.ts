import { type Handlers, only } from "../../server/context.ts";
import { openApiDocument } from "../../protocol/openapi.ts";

let document: object | undefined;

export const handler: Handlers = only({
  GET() {
    document ??= openApiDocument();
    return Response.json(document);
  },
});
