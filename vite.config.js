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
      preserveEntrySignatures: "allow-extension",
      // Library mode keeps whitespace unless told otherwise.
      output: { minify: true, chunkFileNames: "[name].js" },
    },
  },
});
