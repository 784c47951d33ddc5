export { actorOf } from "../actors";
