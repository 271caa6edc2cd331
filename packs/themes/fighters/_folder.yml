name: Fighters
sort: 10
