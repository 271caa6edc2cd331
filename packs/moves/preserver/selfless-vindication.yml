name: Selfless Vindication
type: move
icon: heart-shield
system:
  origin: rules
  owner: preserver
  trigger: >-
    Your help is worth +2 rather than +1, and you mark experience each time another character rolls to hinder you.
  effects:
    - { type: boost, of: help, amount: 1, when: [{ on: approach, is: [help] }] }
    - { type: react, event: interfered, consequences: [{ type: experience }] }
