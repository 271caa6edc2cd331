const control = (action: string, label: string): string =>
  `<button type="button" class="combat-control" data-action="${action}">${label}</button>`;
const iconControl = (classes: string, action: string, icon: string, label: string): string =>
  `<button type="button" class="inline-control ${classes} icon fa-solid fa-${icon}" data-action="${action}" aria-label="${label}"></button>`;

/** Our own markup for the core templates that a system may name. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}</a>{{/each}}</nav>`,

  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></button>{{/each}}</footer>`,

  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">
    {{#if user.isGM}}<nav class="encounters">${iconControl("", "createCombat", "plus", "Create encounter")}
      {{#each combats}}<button type="button" class="{{#if active}}active{{/if}}" data-action="cycleCombat" data-combat-id="{{id}}" aria-label="Encounter {{label}}">{{label}}</button>{{/each}}</nav>{{/if}}
    <div class="encounter-controls {{#if hasCombat}}combat{{/if}}"><div class="control-buttons left">{{#if (and user.isGM hasCombat)}}
      ${iconControl("combat-control", "rollAll", "users", "Roll all")}${iconControl("combat-control", "rollNPC", "users-gear", "Roll NPCs")}{{/if}}</div>
    <strong class="encounter-title">{{#if combat}}{{#if combat.round}}Round {{combat.round}}{{else}}Not started{{/if}}{{else}}No encounter{{/if}}</strong>
    <div class="control-buttons right"></div></div></header>`,

  // The classes and actions are those of Draw Steel's rows, which stand in for Foundry's.
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}
    <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
      <img class="token-image" src="{{img}}" alt=""><div class="token-name"><strong class="name">{{name}}</strong>
      <div class="combatant-controls">{{#if @root.user.isGM}}
        ${iconControl("combatant-control {{#if hidden}}active{{/if}}", "toggleHidden", "eye-slash", "Toggle hidden")}
        ${iconControl("combatant-control {{#if isDefeated}}active{{/if}}", "toggleDefeated", "skull", "Toggle defeated")}{{/if}}
        {{#if canPing}}${iconControl("combatant-control", "pingCombatant", "bullseye", "Ping")}{{/if}}
        {{#unless @root.user.isGM}}${iconControl("combatant-control", "panToCombatant", "arrows-to-eye", "Pan to token")}{{/unless}}
        <div class="token-effects">{{#each effects.icons}}<img class="token-effect" src="{{img}}" alt="{{name}}">{{/each}}</div>
      </div></div><div class="token-initiative">{{initiative}}</div></li>{{/each}}</ol>`,

  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls">{{#if combat}}{{#if user.isGM}}
    {{#if combat.round}}${control("nextTurn", "Next turn")}{{else}}${control("startCombat", "Begin")}{{/if}}
    ${control("endCombat", "End")}{{/if}}{{/if}}</nav>`,
};
