name: "Undertake a Perilous Journey"
type: move
icon: treasure-map
sort: 640
system:
  origin: rules
  category: expedition
  trigger: When you cross dangerous lands by no safe route.
  description: >-
    <p>Show your course on the map, and the GM says how far you can expect to get before you must @Link[move:make-camp].
    If you are exploring with no destination, show your direction. One of you rolls @Link[move:scout-ahead], and then
    one rolls @Link[move:navigate].</p>
  occasion: journey
  target: party
  outcomes:
    - text: Name a scout and a navigator.
