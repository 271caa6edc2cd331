name: Beasts
sort: 3
