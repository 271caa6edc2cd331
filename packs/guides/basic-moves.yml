name: Basic Moves
sort: 2
players: observer
pages:
  - name: Basic Moves
    text: <p>Every character has these. Roll two dice and add the stat.</p>
    moves: [basic, fighting, adventuring]
