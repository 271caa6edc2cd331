name: Howling Skull
type: weapon
icon: screaming
system:
  origin: filled
  description: >-
    <p>Unbind its jaw and it screams inside every head nearby except your own. It must be soothed and bound before it
    will scream again.</p>
  harm: 1
  tags: [close, ap, area, loud, reload, psi]
  price: 4
  effects:
    - type: note
      when:
        - { on: weapon, is: [psi] }
      text: The scream strikes friend and foe alike, and spares only you.
