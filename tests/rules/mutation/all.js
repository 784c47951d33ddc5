// The walk and the random fights touch every line, so each mutant would have to sit through them.
import.meta.glob(["../**/*.test.{ts,js}", "!**/{walk,properties}.test.*"], { eager: true });
