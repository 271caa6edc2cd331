name: Don't Bite the Hand
type: move
icon: beer-stein
system:
  origin: rules
  owner: thief
  trigger: You have +1 ongoing to rolls against your gang while it is besotted with its favorite pleasures.
  description: >-
    <p>Name the pleasures, and switch on <em>gang besotted</em> while they indulge. Prince of Thieves always counts as a
    roll against them.</p>
  effects:
    - type: roll
      amount: 1
      when: [{ on: fact, is: [gang besotted] }, { on: move, is: [prince-of-thieves] }]
    - type: roll
      amount: 1
      when:
        - { on: fact, is: [gang besotted] }
        - { on: target, is: [following] }
        - { on: move, is: [prince-of-thieves], not: true }
  needs: [prince-of-thieves]
  choice: { kind: text, label: The gang's pleasures }
