name: Templar Inquisitor
type: npc
icon: pharoah
prototypeToken: { actorLink: false, disposition: -1 }
system:
  description: <p>A gentle voice behind a glazed mask, asking after your mother by name.</p>
  wants: One sorcerer a month for the queen, guilty if possible.
  notes: <p>Is a month behind, and frightened. Would sooner own an informer than burn a suspect.</p>
  many: true
items:
  - { type: weapon, slug: metal-mace }
  - { type: armor, slug: ceramic-breastplate, system: { worn: true } }
  - { type: gear, slug: templars-seal }
  - name: Arrest a Friend
    type: move
    icon: manacles
    system: { category: npc, trigger: They arrest someone whom you love. }
  - name: Lend the Queen an Eye
    type: move
    icon: eye-target
    system: { category: npc, trigger: They let the sorcerer-queen look at you through their eyes. }
