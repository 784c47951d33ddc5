import Handlebars from "handlebars";

/** The fields are those that DCC's browser tests fill in. No password is checked. */
const page = Handlebars.compile(`<!doctype html>
<html lang="en">
  <title>Join the practice table</title>
  <form action="/">
    <select name="userid" aria-label="User">
      {{#each users}}<option value="{{name}}" {{#if active}}disabled{{/if}}>{{name}}</option>{{/each}}
    </select>
    <input type="password" name="password" form="none" aria-label="Password">
    <button name="join">Join</button>
  </form>
</html>`);

export const joinPage = (users) => page({ users });
