name: "I Know a Guy"
type: move
icon: three-friends
sort: 590
system:
  origin: rules
  category: expedition
  trigger: When you think of just the person for the job, and say who.
  rolls: [{ stat: cha }]
  outcomes:
    - { results: [full], text: "They are willing and able, though perhaps not for free." }
    - { results: [partial], text: "They will do it, with a catch.", picks: [{ lists: [catch] }] }
    - {
        results: [miss],
        text: "There is a catch, and the GM makes a move on top of it.",
        picks: [{ lists: [catch], by: gm }],
      }
  lists:
    - id: catch
      options:
        - { id: favor, text: You must do something for them beforehand }
        - { id: price, text: Their price is steep }
        - { id: unfit, text: The job is a little beyond them }
        - { id: shifty, text: They might sell you out }
