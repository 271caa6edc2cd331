name: Howling Skull
type: weapon
icon: screaming
system:
  origin: filled
  description: <p>It screams in a burst that hits everyone in the area except you. It can be used again.</p>
  harm: 1
  tags: [close, ap, area, loud, reload, psi, psionic]
  price: 4
  effects:
    - type: note
      when:
        - { on: weapon, is: [psionic] }
      text: It hits everyone in the area except you.
