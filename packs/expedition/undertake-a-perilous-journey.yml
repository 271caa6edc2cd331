name: "Undertake a Perilous Journey"
type: move
icon: treasure-map
sort: 640
system:
  origin: rules
  category: expedition
  trigger: When you leave the safe roads for hostile country.
  description: >-
    <p>Trace your route, or just your heading, and the GM says where a day of it should bring you before you
    @Link[move:make-camp]. One of you rolls @Link[move:scout-ahead], and then another rolls @Link[move:navigate].</p>
  occasion: journey
  target: party
  outcomes:
    - text: Name a scout and a navigator.
