name: Rogues
sort: 40
