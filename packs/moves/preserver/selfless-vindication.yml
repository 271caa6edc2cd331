name: Selfless Vindication
type: move
icon: heart-shield
system:
  origin: rules
  owner: preserver
  trigger: Your help gives +2 instead of +1. You mark experience each time another PC rolls to interfere against you.
  effects:
    - { type: boost, of: help, amount: 1, when: [{ on: approach, is: [help] }] }
    - { type: react, event: interfered, consequences: [{ type: experience }] }
