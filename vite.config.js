import { defineConfig } from "vite";

export default defineConfig({
  // Foundry may be served under a route prefix, so chunks must find each other by relative path.
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "tact.js", cssFileName: "tact" },
    rolldownOptions: {
      output: {
        // Library mode keeps whitespace and annotations unless told otherwise.
        minify: true,
        comments: false,
        // No chunk imports the entry, so a query string on its address cannot make the module load twice.
        // Hashed names keep a browser from mixing cached chunks of two releases.
        codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"] }] },
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
});
