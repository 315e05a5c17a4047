import init, { serve } from "../page.js";

await init();
serve();
