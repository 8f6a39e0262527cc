// Vercel makes a function of each file in this folder. It runs the build first.
import { createHandler } from "../dist/serverless.js";

export default createHandler();
