name: Wind Spirit
type: move
icon: tornado
system:
  origin: rules
  category: following
  owner: elementalist
  trigger: When you Threaten Violence with the wind at your call, against anyone in sight.
  description: >-
    <p>Roll Int. If they defy you, the wind strikes as a weapon of 2 harm: close, loud. It reaches as far as you can
    see.</p>
  rolls: [{ stat: int }]
  role: lent-weapon
  armed: true
  weapon: { harm: 2, tags: [close, loud] }
  playsAs: { move: threaten-violence, results: add }
  effects: [{ type: swap, stat: int, when: [{ on: move, is: [threaten-violence] }] }]
