const control = (action: string, label: string): string =>
  `<button type="button" class="combat-control" data-action="${action}">${label}</button>`;

/** Our own markup for the core templates that a system may name. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}</a>{{/each}}</nav>`,

  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled this.disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></button>{{/each}}</footer>`,

  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">
    <strong class="encounter-title">{{#if combat}}{{#if combat.round}}Round {{combat.round}}{{else}}Not started{{/if}}{{else}}No encounter{{/if}}</strong>
    {{#if user.isGM}}{{#unless combat}}${control("createCombat", "Create encounter")}{{/unless}}{{/if}}</header>`,

  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}
    <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
      <img class="token-image" src="{{img}}" alt=""><div class="token-name"><strong class="name">{{name}}</strong></div>
      <div class="combatant-controls">{{#if @root.user.isGM}}
        <button type="button" class="combatant-control icon fa-solid fa-eye-slash" data-action="toggleHidden" aria-label="Toggle hidden"></button>
        <button type="button" class="combatant-control icon fa-solid fa-skull" data-action="toggleDefeated" aria-label="Toggle defeated"></button>
      {{/if}}</div><div class="token-initiative">{{initiative}}</div></li>{{/each}}</ol>`,

  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls">{{#if combat}}{{#if user.isGM}}
    {{#if combat.round}}${control("nextTurn", "Next turn")}{{else}}${control("startCombat", "Begin")}{{/if}}
    ${control("endCombat", "End")}{{/if}}{{/if}}</nav>`,
};
