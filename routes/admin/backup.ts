import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { downloadBackup } from "../../server/pages/health.ts";

export const handler: Handlers = only({ GET: downloadBackup });
