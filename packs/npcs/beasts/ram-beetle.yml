name: Ram Beetle
type: npc
icon: scarab-beetle
prototypeToken: { actorLink: false, disposition: 0 }
system:
  description: <p>A grazing hill of black shell, with a horn like a plow.</p>
  wants: To keep everything away from its eggs.
  notes: <p>It turns badly and sees worse. The eggs hold a day's water each.</p>
  size: small
  armor: { base: 2 }
  many: true
items:
  - { name: Horn, type: weapon, icon: trample, system: { harm: 3, tags: [hand], price: 0 } }
  - name: Charge
    type: move
    icon: trample
    system: { category: npc, trigger: "It smashes through a tent, a wagon or a wall." }
  - name: Clamp Down
    type: move
    icon: scarab-beetle
    system: { category: npc, trigger: It settles on top of something that you need. }
