name: "Defend"
type: move
icon: shield-reflect
sort: 540
system:
  origin: rules
  category: expedition
  trigger: When you stand on the defensive, or leap in to protect someone or something.
  description: >-
    <p>Each hold must go on a different option. You lose what is left when you go on the attack, stop concentrating on
    defense, or the threat is over. When a blow is on its way, its card offers these options.</p>
  rolls: [{ stat: con }]
  spends: [guard]
  spendsDiffer: true
  stance: true
  outcomes:
    - { results: [full], consequences: [{ type: hold, amount: 3 }] }
    - { results: [partial], consequences: [{ type: hold, amount: 1 }] }
    - results: [partial, full]
      text: You are on guard.
    - { results: [miss], text: The GM makes a move. }
  lists:
    - id: guard
      options:
        - id: take
          text: Take an attack in your ward's place
          consequences: [{ type: guard, how: take }]
        - { id: halve, text: Halve an attack's damage or effect, consequences: [{ type: guard, how: halve }] }
        - { id: draw, text: "Pull all attention off your ward, onto you" }
        - id: strike
          text: Hit an attacker back, with disadvantage on the damage
          consequences: [{ type: guard, how: answer }, { type: strike }, { type: attack, advantage: -1 }]
