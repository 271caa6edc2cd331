name: Tomb Sentinel
type: npc
icon: crowned-skull
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>A bronze soldier twice your height, worth more than a district.</p>
  wants: To hear a password in a language that nobody speaks.
  notes: >-
    <p>It guards a granary that has been empty for a thousand years, and never steps past the threshold. It could be
    persuaded that the war is over.</p>
  size: small
  armor: { base: 3 }
  many: true
items:
  - { type: weapon, slug: metal-sword }
  - name: Bar the Way Out
    type: move
    icon: guards
    system: { category: npc, trigger: "It lets you in, then blocks the way out." }
  - name: Ring the Alarm
    type: move
    icon: shouting
    system: { category: npc, trigger: It sounds an alarm that wakes something far below. }
